import { Marked, type Tokens } from "marked";
import type { Html } from "../../src/content/schema/resolved";
import { plainText } from "../../src/site/page-text";
import { typeset } from "./typography";

const wordsAMinute = 200;

const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** `resolveLink` is given every link's address, and returns the one to use. */
export function compileMarkdown(markdown: string, resolveLink: (href: string) => string): Html {
  const headings: Html["headings"] = [];
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link") token.href = resolveLink(token.href);
      if (token.type === "text") token.text = typeset(token.text.replace(/\s*\n\s*/g, " "));
      if (token.type === "image") throw new Error("holds a picture: use the entry's `image` field");
    },
    renderer: {
      html: ({ text }) => escapeHtml(text),
      heading({ depth, tokens }) {
        const html = this.parser.parseInline(tokens);
        if (depth !== 2) return `<h${depth}>${html}</h${depth}>`;
        const id = `part-${headings.length + 1}`;
        headings.push({ id, title: plainText(html) });
        return `<h2 id="${id}">${html}</h2>`;
      },
      code: ({ text }) => `<pre><code>${escapeHtml(text)}</code></pre>`,
      table(table: Tokens.Table) {
        // The same markup as ui/data-table.tsx, so that one rule stacks both on a phone.
        const inline = (cell: Tokens.TableCell): string => this.parser.parseInline(cell.tokens);
        const label = (column: number): string =>
          escapeHtml(table.header[column]?.text ?? "").replaceAll('"', "&quot;");
        const head = table.header.map((cell) => (cell.text ? `<th scope="col">${inline(cell)}</th>` : "<td></td>"));
        const rows = table.rows.map((row) =>
          row
            .map((cell, column) =>
              column === 0
                ? `<th scope="row">${inline(cell)}</th>`
                : `<td data-label="${label(column)}">${inline(cell)}</td>`,
            )
            .join(""),
        );
        return `<table class="data-table"><thead><tr>${head.join("")}</tr></thead><tbody><tr>${rows.join("</tr><tr>")}</tr></tbody></table>`;
      },
    },
  });
  const html = marked.parse(markdown, { async: false }).trim();
  return { html, headings, readingMinutes: Math.ceil(plainText(html).split(/\s+/).length / wordsAMinute) };
}
