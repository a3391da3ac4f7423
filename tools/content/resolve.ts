import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../src/i18n/languages";
import type { Referable } from "../../src/schema/blocks";
import type { Html, Passage, Picture } from "../../src/schema/resolved";
import { plainText } from "../../src/site/page-text";
import { localPath } from "../../src/site/paths";
import { drawingFile } from "../pictures/drawings";
import { iconSvg } from "../pictures/icons";
import type { Identity } from "../pictures/identity";
import { findPhoto } from "../pictures/photos";
import type { MakePicture } from "../pictures/pictures";
import { findAttachment } from "./attachments";
import { fileSchemas } from "./definitions";
import { metaOf, type Shape, shapeAt, shapeOf, takesText } from "./formats/shape";
import { isFile, isOwnPicture, type Link, tidyLink } from "./links";
import { compileMarkdown } from "./markdown/compile";
import { noteOnPlainText } from "./markdown/leftovers";
import { fillIn, type Placeholders } from "./placeholders";
import { type Problem, problemIn } from "./problems";
import type { Source } from "./read";
import { typeset } from "./typography";

type Text = Record<Language, string>;
type ImageField = { photo: string; alt: Text } | { drawing: string };

export interface Setting {
  root: string;
  /** The language of the site that is being built. */
  language: Language;
  placeholders: Record<Language, Placeholders>;
  people: Source[];
  files: Set<string>;
  identity: Identity;
  makePicture: MakePicture;
  /** Gives the URL of a file in `src/content/files`. */
  attach: (file: string) => Promise<string> | string;
}

export interface Pointer {
  field: string;
  target: string;
  /** Left out for a link. */
  to?: Referable | undefined;
}

/** An entry in one language, with what must be checked against the other entries. */
export interface Resolved {
  source: Source;
  entry: Record<string, unknown>;
  firstDay: string;
  /** In its prose. */
  links: Link[];
  /** Fields that lead to a page or name an entry, and go if that does. */
  pointers: Pointer[];
  anchors: string[];
  passages: Passage[];
  problems: Problem[];
}

const isHtml = (value: unknown): value is Html => typeof value === "object" && value !== null && "html" in value;

/** Picks one language of an entry, compiles its Markdown and makes its pictures. */
export async function resolveEntry(source: Source, setting: Setting): Promise<Omit<Resolved, "firstDay">> {
  const { root, files, people, makePicture } = setting;
  const language = source.onlyIn ?? setting.language;
  const found = {
    links: [] as Link[],
    pointers: [] as Pointer[],
    anchors: [] as string[],
    passages: [] as Passage[],
    problems: [] as Problem[],
  };
  const fill = (text: string): string => fillIn(text, setting.placeholders[language]);

  function textOf(text: Text, field: string): string {
    const note = noteOnPlainText(text[language]);
    if (note) found.problems.push({ ...note, ...source.locate(`${field}.${language}`), field });
    return typeset(fill(text[language]));
  }

  async function attempt<Value>(at: Omit<Problem, "message">, make: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await make();
    } catch (error) {
      found.problems.push({ ...at, message: (error as Error).message.split("\n")[0] ?? "" });
      return undefined;
    }
  }

  async function urlOf(typed: string, at: Omit<Link, "href">): Promise<string> {
    const href = tidyLink(typed, files);
    const isPublic = isFile(href, files);
    const attachment = !isPublic && findAttachment(root, href);
    if (attachment) return setting.attach(attachment);
    if (!isPublic && isOwnPicture(href)) return (await attempt(at, () => photoOf(href, href)))?.src ?? href;
    found.links.push({ ...at, href });
    return isPublic ? href : localPath(href, setting.language);
  }

  async function photoOf(name: string, alt: string): Promise<Picture> {
    const href = tidyLink(name, files);
    if (isFile(href, files)) found.links.push({ file: source.file, field: "", href });
    const picture = await makePicture({ photo: findPhoto(root, source.file, name) }, setting);
    if (!alt.trim()) throw new Error(`say what ${name} shows, for those who cannot see it: ![What it shows](${name})`);
    return { ...picture, alt };
  }

  async function proseOf(markdown: Text, field: string): Promise<Html> {
    const { file, line: start } = source.locate(`${field}.${language}`);
    const at = (line: number): Omit<Link, "href"> => ({ file, line: start && start + line, field });
    const { anchors, notes, ...html } = await compileMarkdown(markdown[language], {
      fill,
      language,
      name: field,
      link: (typed, line) => urlOf(typed, at(line)),
      picture: (name, alt, line) => attempt(at(line), () => photoOf(name, alt)),
    });
    found.anchors.push(...anchors);
    found.problems.push(...notes.map((note) => ({ ...note, ...at(note.line) })));
    return html;
  }

  async function pictureOf(image: ImageField, field: string): Promise<Picture> {
    if ("photo" in image) return photoOf(image.photo, fill(image.alt[language]));
    // The seed is the same in every file format, so that converting an entry does not redraw its picture.
    const seed = `src/content/${source.group}/${source.id}.ts ${field}`;
    const file = drawingFile(image.drawing);
    const isMissing = image.drawing !== "terrain" && !existsSync(join(root, file));
    if (isMissing)
      found.problems.push({
        ...problemIn(source, field, `${file} does not exist, so a terrain is drawn`),
        isWarning: true,
      });
    return { ...(await makePicture({ drawing: isMissing ? "terrain" : image.drawing, seed }, setting)), alt: "" };
  }

  function authorOf(typed: string | Text, path: string[]): unknown {
    const name = typeof typed === "string" ? typed : typed[language];
    const person = people.find(({ id, value }) => id === name || value.name === name);
    if (person) {
      const { name, role, url } = person.value;
      return resolveValue({ name, role, url }, shapeOf(person.schema), path);
    }
    const choices = people.map(({ id }) => id).join(", ");
    throw new Error(
      `${name} has no file in src/content/people. Add one, or ${choices ? `choose from ${choices}` : "delete this field"}`,
    );
  }

  async function resolveValue(value: unknown, shape: Shape, path: string[]): Promise<unknown> {
    const before = found.passages.length;
    const resolved = await resolveByKind(value, shape, path);
    if (metaOf(shape).searched === false) found.passages.length = before;
    else if (takesText(shape) && (typeof resolved === "string" || isHtml(resolved))) {
      const lines = isHtml(resolved) ? plainText(resolved.html).split("\n") : [resolved];
      found.passages.push(...lines.map((text) => ({ field: path.join("."), text })));
    }
    return resolved;
  }

  async function resolveByKind(value: unknown, shape: Shape, path: string[]): Promise<unknown> {
    const field = path.join(".");
    const { kind, to } = metaOf(shape);
    if (kind === "private") return !!String(value ?? "").trim();
    if (typeof value === "string") {
      if (kind === "icon") return iconSvg("lucide", value);
      const target = kind === "link" ? tidyLink(fill(value), files) : fill(value);
      if (kind === "link" || kind === "reference") found.pointers.push({ field, target, to });
      if (kind === "anchor") found.anchors.push(value);
      return target;
    }
    if (typeof value !== "object" || value === null) return value;
    if ("markdown" in value) return proseOf(value.markdown as Text, field);
    if ("picture" in value) return pictureOf(value.picture as ImageField, field);
    if ("person" in value) return authorOf(value.person as Text, path);
    if (kind === "text") return textOf(value as Text, field);

    const fields: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(value)) {
      const innerField = [...path, key].join(".");
      const at = { ...source.locate(innerField), field: innerField };
      fields.push([key, await attempt(at, () => resolveValue(inner, shapeAt(shape, key), [...path, key]))]);
    }
    return Array.isArray(value) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
  }

  const { redirectFrom, translated, ...fields } = source.value;
  const entry = (await resolveValue(fields, shapeOf(source.schema), [])) as Resolved["entry"];
  return {
    source,
    entry: source.group in fileSchemas ? entry : { id: source.id, ...entry, onlyIn: source.onlyIn },
    ...found,
  };
}
