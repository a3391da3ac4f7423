import sharp from "sharp";
import { type Logo, type LogoId, logoIds } from "../../src/features/brand-kit/logos";
import { type Problem, problemIn } from "../content/problems";
import type { Source } from "../content/read";
import { slugOf } from "../content/slug";
import { findPhoto, type PictureFile, readPicture } from "./photos";

type Versions = Partial<Record<LogoId, { file?: string }>>;

async function offer(id: LogoId, firm: string, { bytes, format, width, height }: PictureFile): Promise<Logo> {
  const logo = { id, filename: `${slugOf(firm)}-logo-${id}.${format === "svg" ? "svg" : "png"}`, width, height };
  if (format === "svg") return { ...logo, svg: String(bytes) };
  return { ...logo, png: (await sharp(bytes).autoOrient().keepIccProfile().png().toBuffer()).toString("base64") };
}

/** The files behind the brand page's key. A version that names no file may be one of the site's `own`. */
export async function readLogoKit(
  page: Source,
  { root, firm, own }: { root: string; firm: string; own: Partial<Record<LogoId, PictureFile>> },
  problems: Problem[],
): Promise<Logo[]> {
  const versions = (page.value.logos ?? {}) as Versions;
  const kit: Logo[] = [];
  for (const id of logoIds.filter((id) => versions[id])) {
    const { file } = versions[id] ?? {};
    const missing = "has no file, so it is not offered. Save one in src/content/photos, and name it as file";
    try {
      const picture = file ? await readPicture(findPhoto(root, page.file, file)) : own[id];
      if (picture) kit.push(await offer(id, firm, picture));
      else problems.push({ ...problemIn(page, `logos.${id}`, missing), isWarning: true });
    } catch (error) {
      problems.push(problemIn(page, `logos.${id}.file`, (error as Error).message));
    }
  }
  return kit;
}
