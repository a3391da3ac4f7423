import type { z } from "zod";
import type { image } from "../../src/content/schema/blocks";
import type { companySchema } from "../../src/content/schema/company";
import { collectionSchemas } from "../../src/content/schema/entries";
import type { Entries, Picture } from "../../src/content/schema/resolved";
import type { Language } from "../../src/i18n/languages";
import { localPath } from "../../src/site/paths";
import { iconSvg } from "../pictures/icons";
import { checkReferences, isPublicFile, type Link } from "./check-references";
import { compileMarkdown } from "./markdown";
import { placeholdersOf } from "./placeholders";
import { ContentError, type Problem } from "./problems";
import type { Source } from "./read";
import { typeset } from "./typography";

export type PictureRequest = z.output<typeof image>["picture"];

/** `seed` names the place that asks, so that each drawing gets a terrain of its own. */
export type MakePicture = (request: PictureRequest, seed: string) => Promise<Omit<Picture, "alt">>;

/** Articles newest first; the rest by `order`. */
function inOrder({ value: a }: Source, { value: b }: Source): number {
  return "date" in a ? String(b.date).localeCompare(String(a.date)) : Number(a.order) - Number(b.order);
}

/** Turns checked sources into one language's entries, or throws a `ContentError`. */
export async function resolveEntries(
  sources: Source[],
  language: Language,
  makePicture: MakePicture,
): Promise<Entries> {
  const inGroup = (group: string): Source[] => sources.filter((source) => source.group === group);
  const [company] = inGroup("company") as [Source];
  const placeholders = placeholdersOf(company.value as z.output<typeof companySchema>, language);
  const problems: Problem[] = [];
  const links: Link[] = [];

  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => {
      if (Object.hasOwn(placeholders, name)) return String(placeholders[name]);
      throw new Error(`${whole} is no placeholder; there are {${Object.keys(placeholders).join("}, {")}}`);
    });

  async function resolveValue(value: unknown, source: Source, path: string[]): Promise<unknown> {
    const field = path.join(".");
    const noteLink = (href: string): string => {
      links.push({ ...source.locate(`${field}.${language}`), field, href });
      return href;
    };
    if (typeof value === "string") {
      if (path.at(-1) === "evidence") return value.trim();
      if (path.at(-1) === "href") return noteLink(fill(value));
      if (path.at(-1) === "icon") return iconSvg("lucide", value);
      return fill(value);
    }
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value))
      return Promise.all(value.map((item, index) => resolve(item, source, [...path, String(index)])));
    if (language in value) return typeset(fill((value as Record<Language, string>)[language]));
    if ("markdown" in value) {
      const markdown = fill((value.markdown as Record<Language, string>)[language]);
      return compileMarkdown(markdown, (href) => (isPublicFile(href) ? href : localPath(noteLink(href), language)));
    }
    if ("picture" in value) {
      const request = value.picture as PictureRequest;
      // The same for every file format, so that converting an entry does not redraw its picture.
      const seed = `src/content/${source.group}/${source.id}.ts ${field}`;
      return {
        ...(await makePicture(request, seed)),
        alt: "alt" in request ? fill(request.alt[language]) : "",
      };
    }
    const fields = Object.entries(value).map(async ([key, inner]) => [
      key,
      await resolve(inner, source, [...path, key]),
    ]);
    return Object.fromEntries(await Promise.all(fields));
  }

  const resolve = (value: unknown, source: Source, path: string[]): Promise<unknown> =>
    resolveValue(value, source, path).catch((error: Error) => {
      problems.push({
        ...source.locate([...path, language].join(".")),
        field: path.join("."),
        message: error.message.split("\n")[0] ?? "",
      });
    });
  const entryOf = (source: Source): Promise<unknown> => resolve({ id: source.id, ...source.value }, source, []);
  const byKey = async (keys: string[], make: (key: string, index: number) => Promise<unknown>): Promise<object> =>
    Object.fromEntries(await Promise.all(keys.map(async (key, index) => [key, await make(key, index)])));

  const pages = inGroup("pages");
  const entries = {
    company: await entryOf(company),
    pages: await byKey(
      pages.map(({ id }) => id),
      (_, index) => entryOf(pages[index] as Source),
    ),
    ...(await byKey(Object.keys(collectionSchemas), (name) => Promise.all(inGroup(name).sort(inOrder).map(entryOf)))),
  } as Entries;

  if (problems.length === 0) problems.push(...checkReferences(entries, links));
  if (problems.length > 0) throw new ContentError(problems);
  return entries;
}
