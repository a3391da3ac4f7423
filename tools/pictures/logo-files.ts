import sharp from "sharp";
import type { Content } from "../../src/schema/resolved";
import { publish, writeOutput } from "../output";
import { type Artwork, place } from "./artwork";
import type { Identity } from "./identity";
import { rectangle, svg } from "./shapes";

const toPng = (icon: string, size: number): Promise<Buffer> =>
  sharp(Buffer.from(icon), { density: (72 * size) / 64 })
    .resize(size)
    .png()
    .toBuffer();

/** An ICO file is a 22-byte directory and, since Windows Vista, may hold a PNG. */
function toIco(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

export async function publishAppIcons({ logo, palette }: Identity): Promise<Content["media"]["icons"]> {
  const symbol = place(logo.symbol, { x: 11, y: 10, width: 42, height: 42 });
  const icon = svg(64, 64, rectangle(64, 64, palette.dark.page, 10) + symbol);
  writeOutput("public/favicon.ico", toIco(await toPng(icon, 48), 48));
  return {
    small: await publish("icon.svg", icon),
    touch: await publish("icon-192.png", icon, () => toPng(icon, 192)),
    large: await publish("icon-512.png", icon, () => toPng(icon, 512)),
  };
}

export async function publishLogo({ logo }: Identity): Promise<Content["media"]["logo"]> {
  const { width, height } = logo.onDark.crop;
  const publishOne = (artwork: Artwork): Promise<string> =>
    publish("logo.svg", svg(width, height, place(artwork, { x: 0, y: 0, width, height })));
  const [onLight, onDark] = [await publishOne(logo.onLight), await publishOne(logo.onDark)];
  return { onLight, onDark, width, height, showsName: logo.showsName };
}
