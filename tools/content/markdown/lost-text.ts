import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { allTokens, envOf, lineOf, type Note } from "./notes";

// Text that Markdown would drop in silence.

const footnoteLabelOf = (token: Token): string => `${token.type.startsWith("footnote") ? "^" : ""}${token.meta?.label}`;

/** `[//]: # (a note)` is an old way to write a comment. */
const isComment = (line: string): boolean => /\]: *(#|<>)(\s|$)/.test(line);

/** A line such as `[1]: https://…` or `[^1]: words` is shown only through what cites it. */
function unusedDefinitions(tokens: Token[], lines: string[]): Note[] {
  const citing = allTokens(tokens).filter(({ type }) => ["link_open", "image", "footnote_ref"].includes(type));
  const cited = new Set(citing.map(footnoteLabelOf));
  return tokens.flatMap((token, index) => {
    if (token.type !== "reference_definition" && token.type !== "footnote_reference_open") return [];
    // A footnote has no line of its own, but its first paragraph has.
    const line = lineOf(token.map ? token : (tokens[index + 1] ?? token));
    if (cited.delete(footnoteLabelOf(token)) || isComment(lines[line] ?? "")) return [];
    const name = /\[.*?\]/.exec(lines[line] ?? "")?.[0] ?? `[${footnoteLabelOf(token)}]`;
    const message = `"${name}:" would vanish, as nothing cites it or it stands twice. Cite it as ${name}, delete it, or write \\${name}: to show it`;
    return [{ line, message }];
  });
}

const cellsIn = (row: string): string[] => row.replace(/^[\s>]*\|?|[\s|]*$/g, "").split(/(?<!\\)\|/);

const hasPipeInCode = (row: string): boolean =>
  [...row.matchAll(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g)].some(([code]) => /(?<!\\)\|/.test(code));

/** Cells beyond the heading's are dropped, and a pipe ends a cell even between backticks. */
function cutRows(tokens: Token[], lines: string[]): Note[] {
  const message = "the row has more cells than the heading, or a pipe in code. Write a pipe within a cell as \\|";
  const notes: Note[] = [];
  let columns = 0;
  for (const token of tokens) {
    if (token.type === "table_open") columns = 0;
    if (token.type === "th_open") columns++;
    if (token.type !== "tr_open") continue;
    const row = lines[lineOf(token)] ?? "";
    const isTooLong = columns > 0 && cellsIn(row).length > columns;
    if (isTooLong || hasPipeInCode(row)) notes.push({ line: lineOf(token), message });
  }
  return notes;
}

/** A block that is never closed, or that GitHub would draw. */
function unintendedCode(tokens: Token[], lines: string[]): Note[] {
  return tokens.flatMap((token) => {
    if (token.type !== "fence") return [];
    const [line = 0, end = 0] = token.map ?? [];
    const warn = (message: string): Note[] => [{ line, message, isWarning: true }];
    if (end - 1 === line || !lines[end - 1]?.includes(token.markup))
      return warn(`the code has no end, so all below is shown as code. Add ${token.markup} after it`);
    if (!/^\s*(mermaid|math)\b/.test(token.info)) return [];
    return warn("is shown as code, and not drawn. Save the drawing as SVG, and add it as a picture");
  });
}

function findLostText({ tokens, src, env }: StateCore): void {
  const lines = src.split("\n");
  for (const find of [unusedDefinitions, cutRows, unintendedCode]) envOf(env).notes.push(...find(tokens, lines));
}

export function nameLostText(md: MarkdownIt): void {
  // The definitions stay, as hidden tokens.
  md.core.ruler.disable("strip_references");
  md.core.ruler.before("footnote_tail", "lost_text", findLostText);
}
