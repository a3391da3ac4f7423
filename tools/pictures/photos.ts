import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { tryDecode } from "hono/utils/url";
import sharp from "sharp";
import type { Picture } from "../../src/schema/resolved";
import { slugOf } from "../../src/site/paths";
import { publish } from "./media";

const widths = [480, 960, 1600];

/** By its exact name: Windows and macOS would also find `Door.JPG` as `door.jpg`, and the deploy would not. */
const exists = (file: string): boolean =>
  existsSync(file) &&
  readdirSync(path.dirname(file)).some((name) => name.normalize() === path.basename(file).normalize());

/** The picture that an entry's file names: beside that file, or in `src/content/photos`. */
export function findPhoto(root: string, entryFile: string, name: string): string {
  if (/^(https?:)?\/\//.test(name))
    throw new Error(`${name} is on another site, which browsers are told not to load. Save it in src/content/photos`);
  const found = [path.dirname(entryFile), "src/content/photos"]
    .flatMap((folder) => [name, tryDecode(name, decodeURIComponent)].map((form) => path.join(root, folder, form)))
    .find(exists);
  if (!found) throw new Error(`src/content/photos/${name} does not exist. Add it, or check its name and capitals`);
  return found;
}

/** sharp has no decoder for an iPhone's HEIC, and its own message for that or a damaged file helps nobody. */
async function explained<Value>(file: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch {
    throw new Error(
      `${path.basename(file)} is damaged, or in a format such as HEIC that cannot be read. Save it as JPEG`,
    );
  }
}

export async function inspectPhoto(file: string): Promise<void> {
  await explained(file, sharp(file).resize(8).raw().toBuffer());
}

/** Upright, at three widths, and without the camera's metadata, which can hold a location. */
export async function publishPhoto(file: string): Promise<Omit<Picture, "alt">> {
  const original = readFileSync(file);
  const { autoOrient, format } = await explained(file, sharp(file).metadata());
  const sizes = [...new Set(widths.map((wanted) => Math.min(wanted, autoOrient.width)))];
  // A PNG is most often a screenshot, whose small text blurs at the usual quality.
  const options = format === "png" ? { quality: 92, smartSubsample: true } : {};
  const urls = await Promise.all(
    sizes.map((size) =>
      publish(`${slugOf(path.parse(file).name)}-${size}.webp`, original, () =>
        explained(
          file,
          sharp(original, { animated: format === "gif" })
            .autoOrient()
            .resize(size)
            .webp(options)
            .toBuffer(),
        ),
      ),
    ),
  );
  return {
    src: urls.at(-1) ?? "",
    srcSet: urls.map((url, index) => `${url} ${sizes[index]}w`).join(", "),
    ...autoOrient,
  };
}
