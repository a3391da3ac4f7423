import type { z } from "zod";
import type { Language } from "../../src/i18n/languages";
import type { authorsSchema } from "../../src/schema/authors";
import type { Html, Picture } from "../../src/schema/resolved";
import { localPath } from "../../src/site/paths";
import { iconSvg } from "../pictures/icons";
import type { Identity } from "../pictures/identity";
import { findPhoto } from "../pictures/photos";
import type { MakePicture } from "../pictures/pictures";
import { isFile, type Link, tidyLink } from "./links";
import { compileMarkdown } from "./markdown/compile";
import { noteOnPlainText } from "./markdown/leftovers";
import { fillIn, type Placeholders } from "./placeholders";
import type { Problem } from "./problems";
import type { Source } from "./read";
import { typeset } from "./typography";

type Text = Record<Language, string>;
type ImageField = { photo: string; alt: Text } | { drawing: string };

export interface Setting {
  root: string;
  /** The language of the site that is being built. */
  language: Language;
  placeholders: Record<Language, Placeholders>;
  authors: z.output<typeof authorsSchema> | undefined;
  files: Set<string>;
  identity: Identity;
  makePicture: MakePicture;
}

/** An entry in one language, with what must be checked against the other entries. */
export interface Resolved {
  source: Source;
  entry: Record<string, unknown>;
  firstDay: string;
  links: Link[];
  anchors: string[];
  problems: Problem[];
}

/** Picks one language of an entry, compiles its Markdown and makes its pictures. */
export async function resolveEntry(source: Source, setting: Setting): Promise<Omit<Resolved, "firstDay">> {
  const { root, files, authors, makePicture } = setting;
  const language = source.onlyIn ?? setting.language;
  const found = { links: [] as Link[], anchors: [] as string[], problems: [] as Problem[] };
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

  function noteLink(typed: string, at: Omit<Link, "href">): string {
    const href = tidyLink(typed, files);
    found.links.push({ ...at, href });
    return href;
  }

  async function photoOf(name: string, alt: string): Promise<Picture> {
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
      link(typed, line) {
        const href = noteLink(typed, at(line));
        return isFile(href, files) ? href : localPath(href, setting.language);
      },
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
    return { ...(await makePicture({ ...image, seed }, setting)), alt: "" };
  }

  function authorOf(person: string | Text): unknown {
    const name = typeof person === "string" ? person : person[language];
    const listed = Object.entries(authors ?? {}).find(([id, author]) => id === name || author?.name === name);
    if (listed) return { ...listed[1], role: listed[1]?.role && typeset(fill(listed[1].role[setting.language])) };
    // Version 1.0 had no list.
    if (source.file.endsWith(".ts") || !authors) return { name: person };
    throw new Error(
      `${name} is not in src/content/authors.yaml. Add them there, or choose from ${Object.keys(authors).join(", ")}`,
    );
  }

  async function resolveValue(value: unknown, path: string[]): Promise<unknown> {
    const field = path.join(".");
    if (typeof value === "string") {
      const key = path.at(-1);
      if (key === "evidence") return value.trim();
      if (key === "href") return noteLink(fill(value), { ...source.locate(field), field });
      if (key === "icon") return iconSvg("lucide", value);
      if (key === "id" && path.length > 1) found.anchors.push(value);
      return fill(value);
    }
    if (typeof value !== "object" || value === null) return value;
    if (language in value) return textOf(value as Text, field);
    if ("markdown" in value) return proseOf(value.markdown as Text, field);
    if ("picture" in value) return pictureOf(value.picture as ImageField, field);
    if ("person" in value) return resolveValue(authorOf(value.person as Text), path);

    const fields: [string, unknown][] = [];
    for (const [key, inner] of Object.entries(value)) {
      const innerField = [...path, key].join(".");
      const at = { ...source.locate(innerField), field: innerField };
      fields.push([key, await attempt(at, () => resolveValue(inner, [...path, key]))]);
    }
    return Array.isArray(value) ? fields.map(([, item]) => item) : Object.fromEntries(fields);
  }

  const { redirectFrom, translated, ...fields } = source.value;
  const entry = (await resolveValue({ id: source.id, ...fields, onlyIn: source.onlyIn }, [])) as Resolved["entry"];
  return { source, entry, ...found };
}
