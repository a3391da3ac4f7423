import highlighter from "highlight.js";
import { Renderer, type RendererObject, type Tokens } from "marked";
import type { Picture } from "../../../src/schema/resolved";
import { markup } from "../../../src/site/markup";
import { plainText } from "../../../src/site/page-text";
import { typeset } from "../typography";
import { joinLines, restoreDates, startsWithMonth } from "./as-typed";

/** What `compileMarkdown` has found out before anything is rendered. */
export interface Findings {
  ids: Map<Tokens.Heading, string>;
  pictures: Map<Tokens.Image, Picture>;
  /** Names a block of code for a screen reader. */
  codeLabel: string;
}

const escapeHtml = (text: string): string => markup`${text}`.text;

function renderPicture({ src, srcSet, alt, width, height }: Picture): string {
  return markup`<img src="${src}" srcset="${srcSet}" sizes="(min-width: 44rem) 41rem, 100vw" alt="${alt}" width="${width}" height="${height}" loading="lazy">`
    .text;
}

export const rendererOf = ({ ids, pictures, codeLabel }: Findings): RendererObject => ({
  html: () => "",
  checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),

  text(token) {
    if ("tokens" in token && token.tokens) return this.parser.parseInline(token.tokens);
    const text = typeset(joinLines(token.text));
    return Renderer.prototype.text.call(this, { ...token, text }).replaceAll("\n", "<br>");
  },

  heading(token) {
    // The page's title is its one h1.
    const depth = Math.max(token.depth, 2);
    const id = ids.get(token);
    return `<h${depth}${id ? ` id="${id}"` : ""}>${this.parser.parseInline(token.tokens)}</h${depth}>`;
  },

  // Classes and no inline styles, which the CSP forbids. The tabindex lets a keyboard scroll a long line.
  code({ text, lang = "" }) {
    const [language = ""] = lang.split(/\s/);
    const code = restoreDates(text);
    const html = highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : escapeHtml(code);
    return `<pre tabindex="0" role="group" aria-label="${codeLabel}"><code translate="no">${html}</code></pre>`;
  },

  image(token) {
    const picture = pictures.get(token);
    return picture ? renderPicture(picture) : "";
  },

  paragraph({ tokens }) {
    const [only] = tokens;
    if (tokens.length > 1 || only?.type !== "image" || !only.title) return false;
    return `<figure>${this.parser.parseInline(tokens)}<figcaption>${escapeHtml(typeset(only.title))}</figcaption></figure>`;
  },

  // Markdown counts on from the first number. That is right for 1. 1. 1., and wrong for the years 2019. and 2024.
  list({ ordered, items }) {
    const numbers = items.map(({ raw }) => Number.parseInt(raw, 10));
    const [first = 1] = numbers;
    const countsOn = numbers.every((number, index) => number === first + index);
    const repeats = numbers.every((number) => number === first) && !items.every(({ text }) => startsWithMonth(text));
    if (!ordered || countsOn || repeats) return false;
    return `<ol>${items.map((item, index) => this.listitem(item).replace("<li", `<li value="${numbers[index]}"`)).join("")}</ol>`;
  },

  // The same markup as ui/data-table.tsx, so that one rule stacks both on a phone.
  table({ header, rows }) {
    const inline = (cell: Tokens.TableCell): string => this.parser.parseInline(cell.tokens);
    const labels = header.map((cell) => escapeHtml(plainText(inline(cell))));
    const head = header.map((cell) => (cell.text ? `<th scope="col">${inline(cell)}</th>` : "<td></td>"));
    const cellOf = (cell: Tokens.TableCell, column: number): string =>
      column === 0 ? `<th scope="row">${inline(cell)}</th>` : `<td data-label="${labels[column]}">${inline(cell)}</td>`;
    const body = rows.map((row) => `<tr>${row.map(cellOf).join("")}</tr>`);
    return `<table class="data-table"><thead><tr>${head.join("")}</tr></thead><tbody>${body.join("")}</tbody></table>`;
  },
});
