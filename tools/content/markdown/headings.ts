import GithubSlugger from "github-slugger";
import { tryDecode } from "hono/utils/url";
import type { Token } from "markdown-it";
import { slugOf } from "../slug";
import { restoreDates } from "./dates";
import { lineOf, type Note } from "./notes";
import { plainTextOf } from "./render";

interface Heading {
  token: Token;
  title: string;
  /** The name that GitHub's preview gives it. */
  slug: string;
}

export const idOf = ({ token }: Heading): string => String(token.attrGet("id") ?? "");

export const isChapter = ({ token }: Heading): boolean => token.tag === "h2";

/** Numbers the chapters that have no id of their own. The page's title is its one h1, so `#` gives an h2. */
export function headingsIn(tokens: Token[], notes: Note[], partsAbove = 0): Heading[] {
  const slugger = new GithubSlugger();
  const headings: Heading[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.tag === "h1") token.tag = "h2";
    if (token.type !== "heading_open") continue;
    const title = restoreDates(plainTextOf(tokens[index + 1] as Token));
    const heading = { token, title, slug: slugger.slug(title.replaceAll("\u00a0", " ")) };
    if (isChapter(heading) && !idOf(heading))
      token.attrSet("id", `part-${partsAbove + headings.filter(isChapter).length + 1}`);
    const id = idOf(heading);
    if (id && headings.map(idOf).includes(id))
      notes.push({ line: lineOf(token), message: `another heading is #${id} too. Give one another {#name}` });
    headings.push(heading);
  }
  return headings;
}

/** A link to a heading by its words, as on GitHub, leads to that heading's id. A small heading gets its id here. */
export function linkToHeading(href: string, headings: Heading[]): string {
  const name = tryDecode(href.slice(1), decodeURIComponent).toLowerCase();
  const isTaken = (id: string): boolean => headings.some((heading) => idOf(heading).toLowerCase() === id);
  if (!href.startsWith("#") || isTaken(name)) return href;
  const plain = slugOf(name);
  const heading =
    headings.find(({ slug }) => slug === name) ?? headings.find(({ title }) => plain && slugOf(title) === plain);
  if (!heading) return href;
  if (!idOf(heading)) heading.token.attrSet("id", plain && !isTaken(plain) ? plain : heading.slug);
  return `#${idOf(heading)}`;
}
