import { Parser } from "htmlparser2";

const inlineTags = new Set(["a", "strong", "em", "code", "span", "del", "kbd", "sub", "sup"]);

/** The words of compiled Markdown, with a line for each paragraph, cell or item. Only the build calls this. */
export function plainText(html: string): string {
  let text = "";
  const endLine = (tag: string): void => {
    if (!inlineTags.has(tag)) text += "\n";
  };
  new Parser({ onopentagname: endLine, onclosetag: endLine, ontext: (words) => (text += words) }).end(html);
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}
