import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import sharp, { type Metadata } from "sharp";
import { type Palette, paletteOf } from "../../src/schema/palette";
import type { PictureSource } from "../../src/schema/resolved";
import { findFile } from "../content/find-file";
import { slugOf } from "../content/slug";
import { publish } from "../output";
import { stripSvg } from "./svg";

const widths = [480, 960, 1600];
const largestSvgBytes = 10_000_000;
const script = /<(\w+:)?script\b|<[^<>]*\s(on[a-z]+\s*=|(\w+:)?href\s*=\s*["']\s*javascript:)/i;

/** A picture that has been read. The bytes of an SVG file are stripped already. */
export type PictureFile = { name: string; bytes: Buffer } & Pick<Metadata, "format" | "width" | "height" | "pages">;

type Published = Omit<PictureSource, "alt">;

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
export async function publishPicture(picture: PictureFile): Promise<Published> {
  const { name, bytes, format, width, height, pages = 1 } = picture;
  if (format === "svg") return { src: await publish(`${name}.svg`, bytes), width, height };

  const animated = pages > 1 && (format === "gif" || format === "webp");
  // A PNG is most often a screenshot, whose small text blurs at the usual quality.
  const options = format === "png" ? { quality: 92, smartSubsample: true } : {};
  const publishAt = (size: number): Promise<string> =>
    publish(`${name}${animated ? "-animated" : ""}-${size}.webp`, bytes, () =>
      sharp(bytes, { animated }).autoOrient().resize(size).webp(options).toBuffer(),
    );
  const sizes = [...new Set(widths.map((wanted) => Math.min(wanted, width)))];
  const sources = await Promise.all(sizes.map(async (size) => `${await publishAt(size)} ${size}w`));
  return { src: await publishAt(Math.max(...sizes)), srcSet: sources.join(", "), width, height };
}

/** Its URL is empty. Only decoding shows that a file is cut off. */
async function checkPicture({ bytes, format, width, height }: PictureFile): Promise<Published> {
  if (format !== "svg") await sharp(bytes).resize(8).raw().toBuffer();
  return { src: "", width, height };
}

export async function makePhoto(file: string, publishes: boolean): Promise<Published> {
  const [picture, name] = [await readPicture(file), path.basename(file)];
  // Stripping removes a script, but the writer must know that what it drew is gone too.
  if (picture.format === "svg" && script.test(readFileSync(file, "utf8")))
    throw new Error(`${name} holds a script, which a picture may not. Export it as plain SVG, or as PNG`);
  return (publishes ? publishPicture : checkPicture)(picture).catch((error) => Promise.reject(explained(name, error)));
}

const inks = ["page", "ink", "muted", "link", "accent"] as const;
const coloursOf = ({ dark, grounds }: Palette): string[] => [...inks.map((name) => dark[name]), ...grounds];
const defaults = coloursOf(paletteOf());

/** A drawing that is made in the default colours follows the firm's. Any other colour stays. */
export async function makeDrawing(file: string, palette: Palette, publishes: boolean): Promise<PictureSource> {
  const { name, bytes, width, height } = await readPicture(file);
  const own = coloursOf(palette);
  const drawn = String(bytes).replace(/#[\da-f]{6}\b/gi, (hex) => own[defaults.indexOf(hex.toLowerCase())] ?? hex);
  return { src: publishes ? await publish(`${name}.svg`, drawn) : "", width, height, alt: "" };
}
