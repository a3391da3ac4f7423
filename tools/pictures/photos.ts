import { readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import type { Palette } from "../../src/schema/palette";
import type { Picture } from "../../src/schema/resolved";
import { slugOf } from "../content/slug";
import { publish } from "../output";
import { inspectDrawing, publishDrawing } from "./drawings";
import { findFile } from "./find-file";

const widths = [480, 960, 1600];

/** The picture that an entry names: beside its file, in `src/content/photos`, or by its whole path. */
export function findPhoto(root: string, entryFile: string, name: string): string {
  if (/^(https?:)?\/\//.test(name))
    throw new Error(`${name} is on another site, which browsers are told not to load. Save it in src/content/photos`);
  const found = findFile(root, [path.posix.dirname(entryFile), "src/content/photos", ".", "public"], name);
  if (found) return found;
  const wanted = name.replace(/^\/?(src\/content\/photos\/)?/, "");
  throw new Error(`src/content/photos/${wanted} does not exist. Add it, or check its name and capitals`);
}

/** sharp has no decoder for an iPhone's HEIC, and its own message for that or a damaged file helps nobody. */
function explained<Value>(file: string, work: Promise<Value>): Promise<Value> {
  const advice = "is damaged, or in a format such as HEIC that cannot be read. Save it as JPEG";
  return work.catch(() => Promise.reject(new Error(`${path.basename(file)} ${advice}`)));
}

/** The headers in `tools/content/build.ts` keep any script from running. This tells the writer that there is one. */
function checkDiagram(file: string, svg: string): void {
  const name = path.basename(file);
  if (/<(?:\w+:)?script\b|<[^<>]*\s(?:on[a-z]+\s*=|(?:\w+:)?href\s*=\s*["']\s*javascript:)/i.test(svg))
    throw new Error(`${name} holds a script, which a picture may not. Export it again as plain SVG, or as PNG`);
  if (/<(?:image|use)\b[^<>]*href\s*=\s*["'](?!data:|#)/i.test(svg))
    throw new Error(`${name} shows another file, which browsers leave out. Export it with its pictures embedded`);
}

/** Fails where `publishPhoto` would, and writes nothing. */
export async function inspectPhoto(file: string): Promise<Omit<Picture, "alt">> {
  const { autoOrient, format } = await explained(file, sharp(file).metadata());
  if (format === "svg") checkDiagram(file, readFileSync(file, "utf8"));
  else await explained(file, sharp(file).resize(8).raw().toBuffer());
  return { src: "", ...autoOrient };
}

/** An SVG is published as it is. A photograph is turned upright, resized, and loses its metadata, such as a location. */
export async function publishPhoto(file: string): Promise<Omit<Picture, "alt">> {
  const original = readFileSync(file);
  const { autoOrient, format, pages = 1 } = await explained(file, sharp(file).metadata());
  const name = slugOf(path.parse(file).name);
  if (format === "svg") {
    checkDiagram(file, original.toString());
    return { src: await publish(`diagram-${name}.svg`, original), ...autoOrient };
  }

  const animated = pages > 1 && (format === "gif" || format === "webp");
  const sizes = [...new Set(widths.map((wanted) => Math.min(wanted, autoOrient.width)))];
  // A PNG is most often a screenshot, whose small text blurs at the usual quality.
  const options = format === "png" ? { quality: 92, smartSubsample: true } : {};
  const urls = await Promise.all(
    sizes.map((size) =>
      publish(`${name}${animated ? "-animated" : ""}-${size}.webp`, original, () =>
        explained(file, sharp(original, { animated }).autoOrient().resize(size).webp(options).toBuffer()),
      ),
    ),
  );
  return {
    src: urls.at(-1) ?? "",
    srcSet: urls.map((url, index) => `${url} ${sizes[index]}w`).join(", "),
    ...autoOrient,
  };
}

/** Its URL and size. Unless it `publishes`, the file is only checked, and the URL is empty. */
export const makePhoto = (file: string, publishes: boolean): Promise<Omit<Picture, "alt">> =>
  publishes ? publishPhoto(file) : inspectPhoto(file);

export const makeDrawing = (
  root: string,
  file: string,
  palette: Palette,
  publishes: boolean,
): Promise<Picture | undefined> => (publishes ? publishDrawing(root, file, palette) : inspectDrawing(root, file));
