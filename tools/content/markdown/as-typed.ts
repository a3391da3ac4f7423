import { LinkifyIt, REBuilder } from "linkify-it";
import type { MarkdownIt, StateCore, StateInline } from "markdown-it";

// Where Markdown would change what a security writer typed: paths, file names with spaces, and hostile addresses.

const longestPath = 260;

const pathsAndPatterns = [
  // A name after a backslash: `Temp\new`, `\\server`, `\d+`.
  /\\[\p{L}\d\\]/u,
  // A root: `C:\`, `%TEMP%\`, `$env:TEMP\`, `HKLM\`, `.\`.
  /^[^\w\\]*(?:[a-z]:|%\w+%|\$env:\w+|HK[A-Z_]+:?|[.~])\\/i,
  // `Temp\*.exe`, `example\.com`, `CORP\$svc`.
  /\\\*\.\w|\w\\[.$]\p{L}/u,
];

/** The word that ends here, or the path, if its last folder has a name such as `Program Files (x86)`. */
const lastWord = /(?<!\S)(?:\S*\\[\p{L}\d]\S*(?: [\p{Lu}(]\S*)+|\S*)$/u;

/** Markdown drops a backslash before any punctuation, which would garble `\\server\share` and `C:\Users\*\.ssh`. */
function keepBackslashes(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  if (src[pos] !== "\\") return false;
  const [word = ""] = src.slice(pos, Math.min(posMax, pos + longestPath)).split(/[\s`[\]<]/);
  const before = lastWord.exec(src.slice(Math.max(0, pos - longestPath), pos))?.[0];
  if (!pathsAndPatterns.some((pattern) => pattern.test(before + word))) return false;
  // Signs at the end may close the bold or slanted text that the path stands in.
  const path = word.replace(/(?<![\\.*_~])[*_~]+[.,:;!?)]*$/, "");
  if (!silent) state.push("text_special", "", 0).content = path;
  state.pos += path.length;
  return true;
}

const fileName = /(?<=\]\()(?:[^()<>"\n]|\([^()\n]*\)){1,255}?\.\w{2,4}(?=\)| ")/y;

/** A screenshot's name has spaces, which Markdown takes only between angle brackets. */
function allowSpacesInFileNames({ helpers }: MarkdownIt): void {
  const { parseLinkDestination } = helpers;
  Object.assign(helpers, {
    parseLinkDestination(source: string, start: number, max: number) {
      fileName.lastIndex = start;
      const name = fileName.exec(source)?.[0];
      if (name?.includes(" ")) return { ok: true, pos: start + name.length, str: name };
      return parseLinkDestination(source, start, max);
    },
  });
}

/** `hxxps://`, `evil[.]example`, `user(at)evil`, `evil\.example`: written so that nobody follows it by accident. */
const defanged = /\b(?:hxxps?|fxp|meow)[:[]|[[({](?:[.:@/]|:\/\/|dot|at)[\])}]|\\\.\w/i;

function unlinkDefanged({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    children?.forEach((open, index) => {
      if (open.type !== "link_open" || open.info !== "auto") return;
      const [before, text, close, after] = [-1, 1, 2, 3].map((step) => children[index + step]);
      const word = [before?.content.split(/\s/).at(-1), text?.content, after?.content.split(/\s/)[0]].join("");
      if (close && defanged.test(word)) open.hidden = close.hidden = true;
    });
  }
}

class EndingAtQuotationMarks extends REBuilder {
  override get_text_separators(): RegExp {
    return /[<>«»“”…]/;
  }
}

/** What GitHub makes a link of: `https://`, `www.` and email addresses. */
const linkFinder = (): LinkifyIt =>
  new LinkifyIt({ rebuilder: new EndingAtQuotationMarks() })
    .add("ftp:", null)
    .add("//", null)
    .add("www.", {
      validate: (text, start, finder) => Math.max(0, finder.testSchemaAt(`//${text.slice(start)}`, "https:", 0) - 2),
    });

export function asTyped(md: MarkdownIt): void {
  md.inline.ruler.before("escape", "keep_backslashes", keepBackslashes);
  md.core.ruler.push("unlink_defanged", unlinkDefanged);
  md.linkify = linkFinder();
  allowSpacesInFileNames(md);
  // The site checks every address and names a bad one. An address in punycode is shown as it is.
  md.validateLink = () => true;
  md.normalizeLink = md.normalizeLinkText = (url) => url;
}
