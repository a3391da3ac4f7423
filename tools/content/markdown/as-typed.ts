import { type MarkedExtension, type Token, Tokenizer, type TokenizerExtension } from "marked";

// Where Markdown would change what a person typed: backslashes, file names with spaces, HTML, and Norwegian dates.

const textToken = (raw: string): Token => ({ type: "text", raw, text: raw });

/** A word with a name after a backslash, a root such as `C:\`, `%TEMP%\`, `HKLM\` or `.\`, or a pattern such as `\*.exe`. */
const windowsPathOrPattern = /\\[\p{L}\d\\]|^[^\w\\]*(?:[a-z]:|%\w+%|\$env:\w+|HK[A-Z_]+:?|[.~])\\|\\\*\.\w/iu;
const longestPath = 260;

/**
 * Markdown drops a backslash before any punctuation, which garbles `\\server\share` and `C:\Users\*\.ssh`. Here it does
 * so only outside such a word, and before a sign that would otherwise format the text.
 */
const backslashes: TokenizerExtension = {
  name: "backslashes",
  level: "inline",
  tokenizer(source, tokens) {
    const rest = /^\\[^\s`[]*/.exec(source)?.[0];
    if (!rest) return undefined;
    const before = tokens.at(-1)?.raw.slice(-longestPath) ?? "";
    if (windowsPathOrPattern.test(before.split(/\s/).at(-1) + rest)) return textToken(rest);
    const isEscape = /^\\[*_`[\]<>#|~\n]/.test(source) || (/^\\[-+.)]/.test(source) && /(^|\n)\d*$/.test(before));
    return isEscape ? undefined : textToken("\\");
  },
};

const linkToFile = /^(!?\[[^[\]]*\])\(([^()<>"\n]*(?:\(\d+\))?\.\w{3,4})( "[^"\n]*")?\)/;

/** GitHub's editor writes a pasted screenshot as HTML. Read as a picture, it gets the advice to save it with the site. */
const pastedPicture: TokenizerExtension = {
  name: "pasted-picture",
  level: "inline",
  tokenizer(source) {
    const [raw, href] =
      /^<img [^<>]*?src="(https:\/\/github\.com\/user-attachments\/[^"<>]+)"[^<>]*>/.exec(source) ?? [];
    return raw && href ? { type: "image", raw, href, title: null, text: "", tokens: [] } : undefined;
  },
};

export const asTyped: MarkedExtension = {
  extensions: [backslashes, pastedPicture],
  tokenizer: {
    // A screenshot's name has spaces, which Markdown takes only between angle brackets.
    link(source) {
      const [raw, label, file, title = ""] = linkToFile.exec(source) ?? [];
      const token = file?.includes(" ") && Tokenizer.prototype.link.call(this, `${label}(<${file.trim()}>${title})`);
      return token && raw ? { ...token, raw } : false;
    },
    // HTML is text like any other. A comment on lines of its own is a note to the next editor.
    html(source) {
      const raw = /^ {0,3}<!--.*?-->/s.exec(source)?.[0];
      return raw ? { type: "html", block: true, pre: false, raw, text: "" } : undefined;
    },
    tag: () => undefined,
  },
};

const months = "januar februar mars april mai juni juli august september oktober november desember".split(" ");
const month = `(?:${months.join("|")}|(?:${months.map((name) => name.slice(0, 3)).join("|")}|sept)\\.?)(?!\\p{L})`;
const dateLine = new RegExp(`^([\\s>*+-]*\\d{1,2}\\.) (?=${month})`, "u");
const dateAsLabel = new RegExp(`^[\\s>]*\\d{1,2}\\. ${month}(?: \\d{4})?(?: kl\\. \\d+(?:[.:]\\d+)?)? ?[:–—-]`, "u");

export const startsWithMonth = (text: string): boolean => new RegExp(`^${month}`, "iu").test(text);

// Private-use characters, which stand in for the space after a day while the text is parsed.
const [inSentence, onOwnLine] = ["\ue000", "\ue001"];

/** `18. september` is a date, where Markdown sees item 18 of a list. */
export function protectDates(markdown: string): string {
  const lines = markdown.split("\n");
  return lines
    .map((line, index) => {
      const isEntry = dateAsLabel.test(line) || dateLine.test(lines[index - 1] ?? "");
      return line.replace(dateLine, `$1${isEntry ? onOwnLine : inSentence}`);
    })
    .join("\n");
}

export const restoreDates = (text: string): string => text.replace(/[\ue000\ue001]/g, " ");

/** A paragraph's line breaks become spaces, but for those between the entries of a timeline. */
export const joinLines = (text: string): string =>
  restoreDates(text.replace(/ *\n *(\d+\.\ue001)?/g, (_, day) => (day ? `\n${day}` : " ")));
