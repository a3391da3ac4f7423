import { readdirSync } from "node:fs";
import path from "node:path";
import type { z } from "zod";
import { languageDetails, languages } from "../../src/i18n/languages";
import { collectionSchemas } from "../../src/schema/entries";
import type { CollectionName } from "../../src/schema/resolved";
import { attachmentEndings } from "./attachments";
import { definitionOf, fileSchemas, pageDefinitions } from "./definitions";
import { bodyFields } from "./formats/markdown";
import type { Problem } from "./problems";
import { slugOf } from "./slug";

/** An entry, and its file or its pair of Markdown files. */
export interface EntryFiles {
  /** Its folder, or the name of a file at the top. */
  group: CollectionName | "pages" | keyof typeof fileSchemas;
  id: string;
  schema: z.ZodType;
  files: string[];
}

const notEntries = /^spelling\/|(^|\/)(\.|Thumbs\.db$|desktop\.ini$)/;
const pictures = /\.(png|jpe?g|jfif|webp|avif|gif|svg|tiff?|hei[cf]|bmp|dng)$/i;
const attachments = new RegExp(`^files/.*\\.(${attachmentEndings.join("|")})$`, "i");
const languageCodes = languages.flatMap((language) => languageDetails[language].codes);
const idAndEnding = new RegExp(`^(.*?)((?:\\.(?:${languageCodes.join("|")}))?\\.[^.]*)?$`);
const markdownEndings = languages.map((language) => `.${language}.md`);

function schemaOf(folder: string, id: string): z.ZodType | undefined {
  if (folder === "pages") return definitionOf(id).schema;
  const [schemas, name] = folder === "" ? [fileSchemas, id] : [collectionSchemas, folder];
  return Object.entries(schemas).find(([key]) => key === name)?.[1];
}

/** The entry that a file belongs to, or what to do about a file that belongs to none. */
function entryOf(name: string): Omit<EntryFiles, "files"> | string {
  const { dir, base } = path.posix.parse(name);
  const [, id = "", ending = ""] = idAndEnding.exec(base) ?? [];
  const group = dir || id;
  const schema = schemaOf(dir, id);
  if (name.startsWith("files/"))
    return `is not published: this folder takes ${attachmentEndings.join(", ")}. Put it in a zip file`;
  if (/^\.(pdf|zip)$/i.test(ending))
    return `is not published from here. Move it to src/content/files, and link to ${base}`;
  if (!schema)
    return `is not read here. Move it to one of the folders pages, ${Object.keys(collectionSchemas).join(", ")}`;

  const slug = /^[a-z\d]+(-[a-z\d]+)*$/.test(id) ? id : slugOf(id) || "a-name";
  const takesMarkdown = dir === "pages" ? "body" in definitionOf(id).schema.shape : !!bodyFields[group];
  if (!/^\.ya?ml$/.test(ending) && !(takesMarkdown && markdownEndings.includes(ending))) {
    const names = markdownEndings.map((markdown) => slug + markdown).join(" or ");
    return `is not read. Name it ${takesMarkdown ? names : `${slug}.yaml, and write it as YAML`}`;
  }
  if (id !== slug) return `the name becomes a URL, so use a-z, digits and dashes: ${slug}${ending}`;
  return { group: group as EntryFiles["group"], id, schema };
}

/** Sorts every file under `src/content` into entries. One that fits none is a problem: it would be missed in silence. */
export function listEntries(root: string): { entries: EntryFiles[]; problems: Problem[] } {
  const folder = path.join(root, "src/content");
  const names = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((found) => !found.isDirectory())
    .map((found) => path.relative(folder, path.join(found.parentPath, found.name)).replaceAll(path.sep, "/"))
    .filter((name) => !notEntries.test(name) && !pictures.test(name) && !attachments.test(name))
    .sort();

  const entries = new Map<string, EntryFiles>();
  const problems: Problem[] = [];
  for (const name of names) {
    const file = `src/content/${name}`;
    const entry = entryOf(name);
    if (typeof entry === "string") {
      problems.push({ file, field: "", message: entry });
      continue;
    }
    const key = path.posix.join(path.posix.dirname(name), entry.id);
    const files = entries.get(key)?.files ?? [];
    if (files.length > 0 && ![...files, file].every((other) => other.endsWith(".md")))
      problems.push({ file, field: "", message: `is the same entry as ${files.join(" and ")}. Keep only one` });
    else entries.set(key, { ...entry, files: [...files, file] });
  }

  // What the site cannot do without is listed even with no file, so that it is named as missing.
  const requiredPages = Object.keys(pageDefinitions).filter((id) => definitionOf(id).required);
  const required = ["company", ...requiredPages.map((id) => `pages/${id}`)].map((key): [string, EntryFiles] => [
    key,
    { ...(entryOf(`${key}.yaml`) as EntryFiles), files: [`src/content/${key}.yaml`] },
  ]);
  return { entries: [...new Map([...required, ...entries]).values()], problems };
}
