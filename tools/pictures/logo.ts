import { readdirSync } from "node:fs";
import path from "node:path";
import { formatRgb, wcagContrast } from "culori";
import sharp, { type ResizeOptions, type Sharp } from "sharp";
import type { Palette } from "../../src/schema/palette";
import type { Problem } from "../content/problems";
import { letter, renderer } from "./lettering";
import { type PictureFile, readPicture } from "./photos";

// Every page loads the logo.
const largestSvgBytes = 100_000;
/** The size at which a logo is measured. */
const sample = { width: 600, height: 200 };

type LogoFile = PictureFile & { file: string };

/** sharp knows no Display P3 or OKLCH, so it gets the nearest RGB. */
const inRgb = (svg: Buffer): Buffer =>
  Buffer.from(String(svg).replace(/\b(color|(ok)?(lab|lch))\([^()]*\)/g, (colour) => formatRgb(colour) ?? colour));

/** The picture as a PNG, as large as fits in the box. */
export function rasterise({ bytes, format }: PictureFile, box: ResizeOptions): Sharp {
  const picture = format === "svg" ? sharp(inRgb(bytes), { limitInputPixels: false }) : sharp(bytes).autoOrient();
  return picture.png().resize({ fit: "inside", background: "#0000", ...box });
}

async function readLogoFile(file: string): Promise<PictureFile> {
  const [picture, name] = [await readPicture(file), path.basename(file)];
  if (picture.format === "svg" && picture.bytes.includes("<text"))
    throw new Error(`${name} has text that needs a font. Export it again, with the text as outlines`);
  if (picture.format === "svg" && picture.bytes.length > largestSvgBytes)
    throw new Error(`${name} is over 100 kB, and every page loads it. Export it as shapes alone, or as PNG`);
  const alpha = await rasterise(picture, sample).ensureAlpha().extractChannel("alpha").raw().toBuffer();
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
export async function monogram(name: string, { buttons }: Palette): Promise<PictureFile> {
  const initial = /[\p{L}\d]/u.exec(name)?.[0].toUpperCase() ?? "";
  const { fill: background, label: color } = buttons.onDark;
  const tile = letter(initial, "size-16 rounded-lg text-center", { fontSize: 44, lineHeight: 1.45, background, color });
  return { name: "initial", bytes: Buffer.from(await renderer.renderSvg(tile)), format: "svg", width: 64, height: 64 };
}

/** Whether more than a trace of its outline vanishes. Lettering has much outline, so even a small word counts. */
export async function isHardToSee(picture: PictureFile, ground: string): Promise<boolean> {
  const { data, info } = await rasterise(picture, sample)
    .toColourspace("srgb")
    .ensureAlpha()
    .extend({ top: 1, right: 1, bottom: 1, left: 1, background: "#0000" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isDrawn = (pixel: number): boolean => (data[pixel * 4 + 3] ?? 0) > 127;
  const isAtEdge = (pixel: number): boolean => [-1, 1, -info.width, info.width].some((step) => !isDrawn(pixel + step));
  const colourAt = (pixel: number): string => `#${data.toString("hex", pixel * 4, pixel * 4 + 3)}`;
  const outline = [...Array(info.width * info.height).keys()].filter(isDrawn).filter(isAtEdge);
  return outline.filter((pixel) => wcagContrast(colourAt(pixel), ground) < 2).length > outline.length * 0.03;
}
