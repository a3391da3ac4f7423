import { readdirSync } from "node:fs";
import path from "node:path";
import { formatRgb, wcagContrast } from "culori";
import sharp, { type Sharp } from "sharp";
import type { Palette } from "../../src/schema/palette";
import type { Problem } from "../content/problems";
import { halfCapital, letter, sizeToFit } from "./lettering";
import { type PictureFile, readPicture } from "./photos";
import { rectangle, svg } from "./svg";

// Every page loads the logo.
const largestSvgBytes = 100_000;

interface LogoFile extends PictureFile {
  file: string;
}

/** The picture as large as fits in the box. sharp knows no Display P3 or OKLCH, so it gets the nearest RGB. */
export function rasterise({ bytes, format }: PictureFile, width: number, height: number): Sharp {
  const inRgb = (): string =>
    String(bytes).replace(/\b(color|(ok)?(lab|lch))\([^()]*\)/g, (colour) => formatRgb(colour) ?? colour);
  return sharp(format === "svg" ? Buffer.from(inRgb()) : bytes, { limitInputPixels: format !== "svg" })
    .autoOrient()
    .resize(width, height, { fit: "inside" });
}

async function readLogoFile(file: string): Promise<PictureFile> {
  const [picture, name] = [await readPicture(file), path.basename(file)];
  if (picture.format === "svg" && picture.bytes.includes("<text"))
    throw new Error(`${name} has text that needs a font. Export it again, with the text as outlines`);
  if (picture.format === "svg" && picture.bytes.length > largestSvgBytes)
    throw new Error(`${name} is over 100 kB, and every page loads it. Export it as shapes alone, or as PNG`);
  const alpha = await rasterise(picture, 256, 256).ensureAlpha().extractChannel("alpha").raw().toBuffer();
  if (!alpha.some(Boolean)) throw new Error(`${name} draws nothing. Export it again, with its layers shown`);
  return picture;
}

/** Reads `src/content/<name>.svg` or `.png`. Adds its mistakes to `problems`, and names a file that is passed over. */
export async function readLogo(root: string, name: string, problems: Problem[]): Promise<LogoFile | undefined> {
  const files = readdirSync(path.join(root, "src/content"))
    .filter((found) => path.parse(found).name.toLowerCase() === name)
    .map((found) => `src/content/${found}`);
  const file = files.find((found) => /\.svg$/i.test(found)) ?? files.find((found) => /\.png$/i.test(found));
  const message = file
    ? `is not used, since ${path.basename(file)} is. Delete one`
    : "is not used. Save it as SVG or PNG";
  for (const other of files) if (other !== file) problems.push({ file: other, field: "", message, isWarning: true });
  if (!file) return undefined;
  return readLogoFile(path.join(root, file)).then(
    (picture) => ({ ...picture, file }),
    ({ message }: Error) => void problems.push({ file, field: "", message }),
  );
}

/** Stands in for a logo or an icon: the name's first letter on a tile. */
export function monogram(name: string, { buttons }: Palette): PictureFile {
  const { fill, label } = buttons.onDark;
  const initial = /[\p{L}\d]/u.exec(name)?.[0].toUpperCase() ?? "";
  const size = sizeToFit(initial, 44, 42);
  const { width, at } = letter(initial, size);
  const tile = svg(64, 64, rectangle(64, 64, fill, 9) + at(31.5 - width / 2, 32 + size * halfCapital, label));
  return { name: "initial", bytes: Buffer.from(tile), format: "svg", width: 64, height: 64 };
}

/** Whether more than a trace of its outline vanishes. Lettering has much outline, so even a small word counts. */
export async function isHardToSee(picture: PictureFile, ground: string): Promise<boolean> {
  const { data, info } = await rasterise(picture, 600, 200)
    .toColourspace("srgb")
    .ensureAlpha()
    .extend({ top: 1, right: 1, bottom: 1, left: 1, background: "#0000" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isDrawn = (pixel: number): boolean => (data[pixel * 4 + 3] ?? 0) > 127;
  let [outline, lost] = [0, 0];
  for (let pixel = 0; pixel < info.width * info.height; pixel++) {
    if (!isDrawn(pixel) || [-1, 1, -info.width, info.width].every((step) => isDrawn(pixel + step))) continue;
    outline++;
    if (wcagContrast(`#${data.toString("hex", pixel * 4, pixel * 4 + 3)}`, ground) < 2) lost++;
  }
  return lost > outline * 0.03;
}
