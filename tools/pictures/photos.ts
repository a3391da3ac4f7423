import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { type Palette, paletteOf } from "../../src/schema/palette";
import type { PictureSource } from "../../src/schema/resolved";
import { findFile } from "../content/find-file";
import { slugOf } from "../content/slug";
import { publish } from "../output";
import { stripSvg } from "./svg";

const widths = [480, 960, 1600];
const largestSvgBytes = 10_000_000;

/** A picture that has been read. The bytes of an SVG file are stripped already. */
export interface PictureFile {
  name: string;
  bytes: Buffer;
  format: string;
  width: number;
  height: number;
  pages?: number;
}

/** The picture that an entry names: beside its file, in `src/content/photos`, or by its whole path. */
export function findPhoto(root: string, entryFile: string, name: string): string {
  if (/^(https?:)?\/\//.test(name))
    throw new Error(`${name} is on another site, which browsers are told not to load. Save it in src/content/photos`);
  const found = findFile(root, [path.posix.dirname(entryFile), "src/content/photos", ".", "public"], name);
  if (found) return found;
  const wanted = name.replace(/^\/?(src\/content\/photos\/)?/, "");
  throw new Error(`src/content/photos/${wanted} does not exist. Add it, or check its name and capitals`);
}

/** Throws an error that names the file, and says what to do. */
export async function readPicture(file: string): Promise<PictureFile> {
  const { name, base, ext } = path.parse(file);
  const isSvg = ext.toLowerCase() === ".svg";
  if (isSvg && statSync(file).size > largestSvgBytes) throw new Error(`${base} is over 10 MB. Export it as PNG`);
  try {
    const bytes = isSvg ? Buffer.from(await stripSvg(readFileSync(file))) : readFileSync(file);
    const { autoOrient, format, pages } = await sharp(bytes, { limitInputPixels: !isSvg }).metadata();
    if (format === "svg" && !isSvg) throw new Error("is SVG. End its name in .svg");
    return { name: slugOf(name), bytes, format, pages, ...autoOrient };
  } catch (error) {
    throw explained(base, error as Error);
  }
}

/** Our own messages start in lower case. sharp has no decoder for an iPhone's HEIC, and its message helps nobody. */
function explained(name: string, { message, line }: Error & { line?: number }): Error {
  if (/^(is|shows) /.test(message)) return new Error(`${name} ${message}`);
  if (/\.svg$/i.test(name)) return new Error(`${name} is damaged${line ? ` at line ${line}` : ""}. Export it again`);
  return new Error(`${name} is damaged, or in a format such as HEIC that cannot be read. Save it as JPEG`);
}

/** A photograph is turned upright, resized, and loses its metadata, such as a location. Nothing is cropped. */
export async function publishPicture(picture: PictureFile): Promise<Omit<PictureSource, "alt">> {
  const { name, bytes, format, width, height, pages = 1 } = picture;
  if (format === "svg") return { src: await publish(`${name}.svg`, bytes), width, height };

  const animated = pages > 1 && (format === "gif" || format === "webp");
  const sizes = [...new Set(widths.map((wanted) => Math.min(wanted, width)))];
  // A PNG is most often a screenshot, whose small text blurs at the usual quality.
  const options = format === "png" ? { quality: 92, smartSubsample: true } : {};
  const urls = await Promise.all(
    sizes.map((size) =>
      publish(`${name}${animated ? "-animated" : ""}-${size}.webp`, bytes, () =>
        sharp(bytes, { animated }).autoOrient().resize(size).webp(options).toBuffer(),
      ),
    ),
  );
  return {
    src: urls.at(-1) ?? "",
    srcSet: urls.map((url, index) => `${url} ${sizes[index]}w`).join(", "),
    width,
    height,
  };
}

/** Its URL and size. Unless it `publishes`, the file is only checked, and the URL is empty. */
export async function makePhoto(file: string, publishes: boolean): Promise<Omit<PictureSource, "alt">> {
  const picture = await readPicture(file);
  const { bytes, format, width, height } = picture;
  // Stripping removes a script, but the writer must know that what it drew is gone too.
  if (
    format === "svg" &&
    /<(\w+:)?script\b|<[^<>]*\s(on[a-z]+\s*=|(\w+:)?href\s*=\s*["']\s*javascript:)/i.test(readFileSync(file, "utf8"))
  )
    throw new Error(
      `${path.basename(file)} holds a script, which a picture may not. Export it as plain SVG, or as PNG`,
    );
  try {
    if (publishes) return await publishPicture(picture);
    // Only decoding shows that a file is cut off.
    if (format !== "svg") await sharp(bytes).resize(8).raw().toBuffer();
    return { src: "", width, height };
  } catch (error) {
    throw explained(path.basename(file), error as Error);
  }
}

const coloursOf = ({ dark, grounds }: Palette): string[] => [
  dark.page,
  dark.ink,
  dark.muted,
  dark.link,
  dark.accent,
  ...grounds,
];

const defaults = coloursOf(paletteOf());

/** A drawing that is made in the default colours follows the firm's. Any other colour stays. */
export async function makeDrawing(
  root: string,
  file: string,
  palette: Palette,
  publishes: boolean,
): Promise<PictureSource> {
  const { name, bytes, width, height } = await readPicture(path.join(root, file));
  const own = coloursOf(palette);
  const drawn = String(bytes).replace(/#[\da-f]{6}\b/gi, (hex) => own[defaults.indexOf(hex.toLowerCase())] ?? hex);
  return { src: publishes ? await publish(`${name}.svg`, drawn) : "", width, height, alt: "" };
}
