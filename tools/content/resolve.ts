import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadNodeIcon } from "@iconify/utils/lib/loader/node-loader";
import type { Language } from "../../src/i18n/languages";
import type { Palette } from "../../src/schema/palette";
import type { Html, PictureSource } from "../../src/schema/resolved";
import { localPath } from "../../src/site/paths";
import { findPhoto, makeDrawing, makePhoto } from "../pictures/photos";
import { publishMap } from "../pictures/terrain";
import { findAttachment, makeAttachment } from "./attachments";
import { fileSchemas } from "./definitions";
import { metaOf, narrowed, type Shape, shapeAt, shapeOf } from "./formats/shape";
import { canonicalLink, isFile, isOwnPicture, type Link } from "./links";
import { compileMarkdown } from "./markdown/compile";
import { noteOnPlainText } from "./markdown/leftovers";
import { fillIn, type Placeholders } from "./placeholders";
import { type Problem, problemIn } from "./problems";
import { addInstants, firstDayOf, markAsDraft } from "./publication";
import type { Source } from "./read";
import { typeset } from "./typography";

type Text = Record<Language, string>;
type At = Omit<Problem, "message">;

interface Context {
  root: string;
  now: Date;
  today: string;
  /** The language of the site that is being built. */
  language: Language;
  languages: readonly Language[];
  placeholders: Record<Language, Placeholders>;
  people: Source[];
  /** The paths of the files in `public`. */
  files: Set<string>;
  palette: Palette;
  /** Whether the entry's pictures and attachments are written to `public`, or only checked. */
  publishes: boolean;
}

/** An entry in one language, with what must be checked against the other entries. */
export interface ResolvedEntry {
  source: Source;
  entry: Record<string, unknown>;
  firstDay: string;
  /** Of its page, once the site is mapped. */
  path?: string;
  links: Link[];
  anchors: string[];
  problems: Problem[];
}

async function iconOf(name: string): Promise<string> {
  const svg = await loadNodeIcon("lucide", name, { scale: 0 });
  if (svg) return svg;
  throw new Error(`lucide has no icon named "${name}". Choose one at https://icon-sets.iconify.design/lucide`);
}

/** Picks one language of an entry, compiles its Markdown and makes its pictures. */
export async function resolveEntry(source: Source, context: Context): Promise<ResolvedEntry> {
  const { root, today, files, people, palette, publishes } = context;
  const language = source.onlyIn ?? context.language;
  const links: Link[] = [];
  const anchors: string[] = [];
  const problems: Problem[] = [];
  let partsAbove = 0;
  const fill = (text: string): string => fillIn(text, context.placeholders[language]);

  /** Lists an error as a problem, so that the build can go on to find the others. */
  function attempt<Value>(at: At, work: Promise<Value>): Promise<Value | undefined> {
    return work.catch(({ message }: Error) => void problems.push({ ...at, message: message.split("\n")[0] ?? "" }));
  }

  async function urlOf(typed: string, at: At): Promise<string> {
    const href = canonicalLink(typed, files);
    const isPublic = isFile(href, files);
    const attachment = !isPublic && findAttachment(root, href);
    if (attachment) return (await attempt(at, makeAttachment(attachment, publishes))) ?? "";
    if (!isPublic && isOwnPicture(href)) return (await attempt(at, photoOf(href, href)))?.src ?? href;
    links.push({ ...at, target: href });
    return isPublic || context.languages.length === 1 ? href : localPath(href, context.language);
  }

  async function photoOf(name: string, alt: string): Promise<PictureSource> {
    const target = canonicalLink(name, files);
    if (isFile(target, files)) links.push({ file: source.file, field: "", target });
    const picture = await makePhoto(findPhoto(root, source.file, name), publishes);
    if (!alt.trim()) throw new Error(`say what ${name} shows, for those who cannot see it: ![What it shows](${name})`);
    return { ...picture, alt };
  }

  async function drawingOf(name: string, field: string): Promise<PictureSource | undefined> {
    const file = `src/content/drawings/${name}.svg`;
    if (name !== "terrain") {
      if (existsSync(join(root, file))) return makeDrawing(join(root, file), palette, publishes);
      problems.push({ ...problemIn(source, field, `${file} does not exist, so a terrain is drawn`), isWarning: true });
    }
    return publishes ? publishMap("terrain", `${source.group}/${source.id} ${field}`, palette) : undefined;
  }

  function attachmentOf(name: string): Promise<string> {
    const file = findAttachment(root, name);
    if (!file) throw new Error(`there is no file ${name} in src/content/files. Add it, or check its name and capitals`);
    return makeAttachment(file, publishes).then((url) => url || name);
  }

  function textOf(text: Text, field: string): string {
    const note = noteOnPlainText(text[language]);
    if (note) problems.push({ ...note, ...source.locate(`${field}.${language}`), field });
    return typeset(fill(text[language]));
  }

  async function proseOf(markdown: Text, field: string): Promise<Html> {
    const { file, line: start } = source.locate(`${field}.${language}`);
    const at = (line: number): At => ({ file, line: start && start + line, field });
    const { ids, notes, ...html } = await compileMarkdown(markdown[language], {
      fill,
      language,
      name: field,
      partsAbove,
      link: (typed, line) => urlOf(typed, at(line)),
      picture: (name, alt, line) => attempt(at(line), photoOf(name, alt)),
    });
    anchors.push(...ids);
    partsAbove += html.headings.length;
    problems.push(...notes.map((note) => ({ ...note, ...at(note.line) })));
    return html;
  }

  function authorOf(typed: string | Text, path: string[]): Promise<unknown> {
    const wanted = typeof typed === "string" ? typed : typed[language];
    const person = people.find(({ id, value }) => id === wanted || value.name === wanted);
    if (!person) {
      const advice = people.length > 0 ? `choose from ${people.map(({ id }) => id).join(", ")}` : "delete this field";
      throw new Error(`${wanted} has no file in src/content/people. Add one, or ${advice}`);
    }
    const { name, role, url } = person.value;
    return resolveFields({ name, role, url }, shapeOf(person.schema), path);
  }

  function stringOf(typed: string, shape: Shape, field: string): string {
    const { kind, to } = metaOf(shape);
    const target = kind === "link" ? canonicalLink(fill(typed), files) : fill(typed);
    if (kind === "link" || kind === "reference")
      links.push({ ...source.locate(field), field, target, to, isRemovable: true });
    if (kind === "anchor") anchors.push(typed);
    return target;
  }

  async function resolveValue(value: unknown, shape: Shape, path: string[]): Promise<unknown> {
    const field = path.join(".");
    const { kind } = metaOf(shape);
    if (kind === "private") return !!String(value ?? "").trim();
    if (value === undefined) return undefined;
    if (kind === "author") return authorOf(value as Text, path);
    if (kind === "icon") return iconOf(String(value));
    if (kind === "logo") return photoOf(String(value), "logo");
    if (kind === "attachment") return attachmentOf(String(value));
    if (typeof value === "string") return stringOf(value, shape, field);
    if (typeof value !== "object" || value === null) return value;
    if (kind === "text") return textOf(value as Text, field);
    if (kind === "prose") return proseOf(value as Text, field);
    if (kind !== "picture") return resolveFields(value, shape, path);
    const image = value as { photo: string; alt: Text } | { drawing: string };
    return "photo" in image ? photoOf(image.photo, textOf(image.alt, `${field}.alt`)) : drawingOf(image.drawing, field);
  }

  async function resolveFields(value: object, shape: Shape, path: string[]): Promise<unknown> {
    const fields: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(value)) {
      const [innerShape, innerPath] = [narrowed(shapeAt(shape, key), inner), [...path, key]];
      const field = innerPath.join(".");
      fields.push([key, await attempt({ ...source.locate(field), field }, resolveValue(inner, innerShape, innerPath))]);
    }
    return Array.isArray(value) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
  }

  const { redirectFrom, translated, ...fields } = source.value;
  const own = (await resolveFields(fields, shapeOf(source.schema), [])) as ResolvedEntry["entry"];
  const entry = source.group in fileSchemas ? own : { id: source.id, ...own, onlyIn: source.onlyIn };
  const firstDay = firstDayOf(source, context.now);
  if (firstDay > today) markAsDraft(entry, language);
  addInstants(entry);
  return { source, entry, firstDay, links, anchors, problems };
}
