import { Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from "marked";
import type { Html, Picture } from "../../../src/schema/resolved";
import { plainText } from "../../../src/site/page-text";
import { slugOf } from "../../../src/site/paths";
import { asTyped, protectDates, restoreDates } from "./as-typed";
import { type Findings, rendererOf } from "./render";

const wordsAMinute = 200;

/** What the text needs from the site around it. Each `line` counts from 0, within the text. */
interface Surroundings {
  fill: (text: string) => string;
  /** Gives the URL to link to. */
  link: (href: string, line: number) => string;
  picture: (name: string, alt: string, line: number) => Promise<Picture | undefined>;
  codeLabel: string;
}

/** Fills in `{firm}` and the like, and links `{email}` as the address itself would be. Code never gets here. */
const placeholders = (fill: Surroundings["fill"]): TokenizerExtension => ({
  name: "placeholder",
  level: "inline",
  start: (source) => (source.includes("{") ? source.search(/[${]*\{/) : undefined),
  tokenizer(source) {
    const raw = /^[${]*\{\w+\}/.exec(source)?.[0];
    if (!raw) return undefined;
    const text = fill(raw);
    const [link] = /^\S+@\S+$/.test(text) ? this.lexer.inlineTokens(text) : [];
    return link?.type === "link" && link.raw === text ? { ...link, raw } : { type: "text", raw, text };
  },
});

/** Takes `{#my-id}` off the end of a heading. */
function takeId({ tokens }: Tokens.Heading): string | undefined {
  const last = tokens.at(-1);
  const found = last?.type === "text" && / ?\{#([\w-]+)\}$/.exec(last.text);
  if (!found) return undefined;
  last.text = last.text.slice(0, found.index);
  return found[1];
}

/** Tokens have no position, so each is looked for after the last one that was written the same. */
function lineFinder(markdown: string): (token: Token) => number {
  const lines = markdown.split("\n");
  const next = new Map<string, number>();
  return ({ raw }) => {
    const end = raw.split("\n").at(-1)?.trim() ?? "";
    let line = next.get(end) ?? 0;
    while (line < lines.length && !lines[line]?.includes(end)) line++;
    if (line === lines.length) return Math.max(0, (next.get(end) ?? 0) - 1);
    next.set(end, line + 1);
    return line;
  };
}

interface Compiled extends Html {
  /** Every id in the HTML. */
  anchors: string[];
}

export async function compileMarkdown(markdown: string, site: Surroundings): Promise<Compiled> {
  const findings: Findings = { ids: new Map(), pictures: new Map(), codeLabel: site.codeLabel };
  const marked = new Marked(asTyped, { extensions: [placeholders(site.fill)], renderer: rendererOf(findings) });
  const source = protectDates(markdown);
  const tokens = marked.lexer(source);
  const all: MarkedToken[] = [];
  marked.walkTokens(tokens, (token) => void all.push(token as MarkedToken));

  const chapters: Tokens.Heading[] = [];
  const headings = all.filter((token) => token.type === "heading");
  for (const heading of headings) {
    if (heading.depth <= 2) chapters.push(heading);
    const id = takeId(heading) ?? (heading.depth <= 2 ? `part-${chapters.length}` : undefined);
    if (id) findings.ids.set(heading, id);
  }

  // GitHub names a heading by its words, so a link that works in its preview works here.
  const bySlug = new Map(headings.map((heading) => [slugOf(heading.text), heading]));
  const toOwnHeading = (href: string): string => {
    if (!href.startsWith("#") || [...findings.ids.values()].includes(href.slice(1))) return href;
    const heading = bySlug.get(slugOf(href));
    if (heading && !findings.ids.has(heading)) findings.ids.set(heading, slugOf(href));
    return heading ? `#${findings.ids.get(heading)}` : href;
  };

  const lineOf = lineFinder(source);
  for (const token of all) {
    if (token.type === "link") {
      // marked puts http:// before a bare www.
      const href = token.raw.startsWith("www.") ? token.raw : site.fill(token.href);
      token.href = site.link(toOwnHeading(href), lineOf(token));
    } else if (token.type === "image") {
      token.title &&= site.fill(token.title);
      const picture = await site.picture(token.href, site.fill(token.text), lineOf(token));
      if (picture) findings.pictures.set(token, picture);
    }
  }

  const html = restoreDates(marked.parser(tokens).trim());
  return {
    html,
    headings: chapters.map((heading) => ({
      id: findings.ids.get(heading) ?? "",
      title: plainText(marked.parser([heading])),
    })),
    readingMinutes: Math.ceil(plainText(html).split(/\s+/).length / wordsAMinute),
    anchors: [...findings.ids.values()],
  };
}
