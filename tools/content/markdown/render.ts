import highlighter from "highlight.js";
import type { MarkdownIt, RendererRule, StateCore, Token } from "markdown-it";
import { typeset } from "../typography";
import { restoreDates, startsTimelineEntry, startsWithMonth } from "./dates";
import { envOf, type TextEnv } from "./notes";

/** What a heading, a cell or a picture's description says. */
export const plainTextOf = ({ children }: Token): string =>
  (children ?? [])
    .map((child) => {
      if (child.type === "text") return typeset(child.content);
      return child.type.endsWith("break") ? " " : child.type === "code_inline" ? child.content : "";
    })
    .join("")
    .trim();

/** A paragraph's line breaks become spaces, but for those between the entries of a timeline. */
function joinLines({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    children?.forEach((token, index) => {
      if (token.type !== "softbreak") return;
      const isBreak = startsTimelineEntry(children[index + 1]?.content ?? "");
      Object.assign(token, isBreak ? { type: "hardbreak" } : { type: "text", content: " " });
    });
  }
}

/** The same markup as ui/data-table.tsx, so that one rule stacks both on a phone. */
function markTables({ tokens }: StateCore): void {
  let labels: string[] = [];
  let column = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "table_open") {
      token.attrSet("class", "data-table");
      labels = [];
    }
    if (token.type === "tr_open") column = 0;
    if (token.type !== "th_open" && token.type !== "td_open") continue;

    const [inline, close] = tokens.slice(index + 1, index + 3) as [Token, Token];
    // The CSP forbids the inline style.
    const alignment = /center|right/.exec(String(token.attrGet("style")))?.[0];
    token.attrs = alignment ? [["data-align", alignment]] : [];
    if (token.type === "th_open") labels.push(plainTextOf(inline));
    const scope = token.type === "th_open" ? "col" : column === 0 && "row";
    token.tag = close.tag = scope && inline.content ? "th" : "td";
    if (token.tag === "th") token.attrSet("scope", String(scope));
    else if (!scope) token.attrSet("data-label", labels[column] ?? "");
    column++;
  }
}

/** Markdown counts on from the first number. That is right for 1. 1. 1., and wrong for the years 2019. and 2024. */
function keepNumbers({ tokens }: StateCore): void {
  const lists: { item: Token; words: string }[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "ordered_list_open") lists.push([]);
    if (token.type === "list_item_open" && token.info)
      lists.at(-1)?.push({ item: token, words: tokens[index + 2]?.content ?? "" });
    if (token.type !== "ordered_list_close") continue;

    const items = lists.pop() ?? [];
    const numbers = items.map(({ item }) => Number(item.info));
    const [first = 1] = numbers;
    const countsOn = numbers.every((number, place) => number === first + place);
    const repeats = numbers.every((number) => number === first) && !items.every(({ words }) => startsWithMonth(words));
    if (!countsOn && !repeats) for (const { item } of items) item.attrSet("value", Number(item.info));
  }
}

/** A picture that stands alone has its title as a caption. */
function makeFigures({ tokens }: StateCore): void {
  for (const [index, open] of tokens.entries()) {
    if (open.type !== "paragraph_open") continue;
    const [{ children }, close] = tokens.slice(index + 1, index + 3) as [Token, Token];
    const [only] = children ?? [];
    if (children?.length !== 1 || only?.type !== "image" || !only.attrGet("title")) continue;
    for (const token of [open, close]) Object.assign(token, { tag: "figure", hidden: false });
    only.info = "figure";
  }
}

export function siteHtml(md: MarkdownIt): void {
  const { escapeHtml } = md.utils;
  const rule =
    (render: (token: Token, env: TextEnv) => string): RendererRule =>
    (tokens, index, _, env) =>
      render(tokens[index] as Token, envOf(env));

  // Classes and no inline styles, which the CSP forbids. The tabindex lets a keyboard scroll a long line.
  const code = rule(({ content, info }, { strings }) => {
    const [language = ""] = info.trim().split(/\s/);
    const text = restoreDates(content).replace(/\n$/, "");
    const html = highlighter.getLanguage(language) ? highlighter.highlight(text, { language }).value : escapeHtml(text);
    return `<pre tabindex="0" role="group" aria-label="${strings.code()}"><code translate="no">${html}</code></pre>\n`;
  });

  const { footnote_anchor: backLink } = md.renderer.rules;
  Object.assign(md.renderer.rules, {
    fence: code,
    code_block: code,
    text: rule(({ content }) => escapeHtml(typeset(content))),
    hardbreak: () => "<br>",
    s_open: () => "<del>",
    s_close: () => "</del>",
    image: rule(({ attrs, info }) => {
      const caption = info === "figure" && attrs?.find(([name]) => name === "title");
      const picture = `<img${md.renderer.renderAttrs({ attrs: attrs?.filter((attr) => attr !== caption) ?? [] })}>`;
      return caption ? `${picture}<figcaption>${escapeHtml(String(caption[1]))}</figcaption>` : picture;
    }),
    box_open: rule(
      ({ info }, { strings }) =>
        `<div class="text-box" data-kind="${info}" role="note"><p class="text-box-title">${strings.boxes[info as keyof typeof strings.boxes]()}</p>\n`,
    ),
    footnote_block_open: rule((_, { strings }) => `<ol class="footnotes" aria-label="${strings.footnotes()}">\n`),
    footnote_block_close: () => "</ol>\n",
    footnote_caption: rule(({ meta }) => `[${Number(meta?.id) + 1}]`),
    footnote_anchor: (tokens, index, options, env, renderer) =>
      `${backLink?.(tokens, index, options, env, renderer)}`.replace(
        "<a ",
        `<a aria-label="${envOf(env).strings.backToText()}" `,
      ),
  } satisfies Record<string, RendererRule>);

  md.core.ruler.before("text_join", "lines", joinLines);
  md.core.ruler.push("tables", markTables);
  md.core.ruler.push("numbers", keepNumbers);
  md.core.ruler.push("figures", makeFigures);
}
