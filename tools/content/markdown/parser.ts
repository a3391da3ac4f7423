import markdownIt, { type StateCore, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { asTyped } from "./as-typed";
import { asOnGitHub } from "./github";
import { nameLeftovers } from "./leftovers";
import { nameLostText } from "./lost-text";
import { envOf, inlineLines } from "./notes";
import { siteHtml } from "./render";

/** Before links are looked for, so that `{email}` becomes one. Code is left as it is. */
function fillPlaceholders({ tokens, env }: StateCore): void {
  for (const inline of tokens) {
    for (const text of inline.children?.filter(({ type }) => type === "text") ?? []) {
      const filled = envOf(env).fill(text.content);
      // markdown-it looks for links only in a paragraph whose source has one.
      if (filled !== text.content) inline.content += ` ${filled}`;
      text.content = filled;
    }
  }
}

/** Takes `{#my-id}` off the end of a heading. */
function takeHeadingIds({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    const inline = token.type === "heading_open" && tokens[index + 1];
    const found = inline && / ?\{#([\p{L}\p{N}_-]+)\}$/u.exec(inline.content);
    if (!found) continue;
    token.attrSet("id", found[1] ?? "");
    inline.content = inline.content.slice(0, found.index);
  }
}

export const parser = markdownIt({ linkify: true })
  .use(footnotes)
  // `^[a-z]+` is a regular expression, and no footnote.
  .disable("footnote_inline")
  .use(inlineLines)
  .use(asOnGitHub)
  .use(asTyped)
  .use(nameLeftovers)
  .use(nameLostText)
  .use(siteHtml);
parser.core.ruler.after("block", "heading_ids", takeHeadingIds);
parser.core.ruler.before("linkify", "placeholders", fillPlaceholders);

/** The outline of a text, without reading what its paragraphs hold. */
export function blocksIn(markdown: string): Token[] {
  const tokens: Token[] = [];
  parser.block.parse(markdown, parser, {}, tokens);
  return tokens;
}
