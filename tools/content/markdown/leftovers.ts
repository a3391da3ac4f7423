import type { MarkdownIt, StateCore, StateInline } from "markdown-it";
import { restoreDates } from "./dates";
import { envOf, lineOf, type Note } from "./notes";

// Finds markup and private notes that would reach the reader as they are, and text that would be taken for markup.

interface Leftover {
  /** Sticky: it is tried at one place at a time. */
  pattern: RegExp;
  advice: string;
  isWarning?: boolean;
}

const mistake = (pattern: RegExp, advice: string): Leftover => ({ pattern, advice });
const warning = (pattern: RegExp, advice: string): Leftover => ({ pattern, advice, isWarning: true });

const orBackticks = "or put it between `backticks` to show it";
const boxes = "Start a box with > [!NOTE], > [!TIP], > [!IMPORTANT], > [!WARNING] or > [!CAUTION]";

/** Those that format a text. Any other, such as `<script>` or `<hostname>`, is what the text is about, and is shown. */
const formattingTags = `a abbr b blockquote caption center cite code dd del details div dl dt em figcaption figure font
  h[1-6] hr i ins kbd li mark ol p picture pre q s samp small span strike strong sub summary sup table tbody td tfoot th
  thead tr tt u ul var br`.replace(/\s+/g, "|");

/** Tried where no rule of the parser has matched. */
const unparsed = [
  mistake(
    /<! ?[-–—]+/y,
    "would show the note. Write <!-- a note -->, on lines of its own if it has several paragraphs",
  ),
  mistake(/%%(?!\d)|\{>>|\{\/\*|\{# /y, `would be shown. Write a private note as <!-- a note -->, ${orBackticks}`),
  mistake(/(?<!\{)\{%-? ?[a-z]\w*|\{\{[<%] ?\/?\w+/y, `is another site generator's tag. Delete it, ${orBackticks}`),
  mistake(/<img\b|!\[\[/iy, `shows no picture here. Write ![What it shows](picture.png), ${orBackticks}`),
  mistake(
    /<(?:video|audio|iframe|embed) [^<>]{0,200}src=["']?(?:https?:|[^\s"'>]{1,200}\.(?:mp[34]|webm|mov)\b)/iy,
    `cannot be embedded. Link to it as [words](https://…), ${orBackticks}`,
  ),
  mistake(
    new RegExp(`<(?:${formattingTags})(?:/?>|\\s+[a-z-]+(?:=|>))`, "iy"),
    `is HTML, which the site does not take. Use Markdown, such as ### Heading or **bold**, ${orBackticks}`,
  ),
  mistake(/(?<![![])\[\[\p{L}[^[\]\n]{0,200}\]\]/uy, `is no link here. Write [words](/path), ${orBackticks}`),
  mistake(
    /\[\^[\p{L}\d_]+(?:-\p{L}{2,}|(?<=\p{L}{2})-\d+)*\]/uy,
    `has no footnote. Add one below, as [^name]: words, ${orBackticks}`,
  ),
  mistake(/\[![a-z]+\]/iy, `makes no box. ${boxes}`),
  mistake(
    /(?<![\w\]])\[(?=[^[\]]{0,200}\p{L})[^[\]]{1,200}\]\[[^[\]\n.:]{0,100}\](?!\()/uy,
    `has no address. Add one below, as [name]: https://…, ${orBackticks}`,
  ),
  mistake(
    /(?<![[({][.:@])\]\([^\n)]{0,80}\)?/y,
    `is no link. Write [words](address), with %20 for a space in the address, ${orBackticks}`,
  ),
  mistake(/\[(?:_?TOC_?|toc)\]/y, "would be shown. Delete it: an article gets its table of contents by itself"),
  warning(/\] \((?:https?:\/)?\/[^\s)]{1,200}\)/y, "is no link. Delete the space between ] and ("),
  warning(/\{(?:: ?[.:\w]|#\p{L})[^{}\n]{0,80}\}/uy, `is shown as typed. Delete it, ${orBackticks}`),
  warning(/(?<!\S)==[^\s=][^=\n]{0,200}(?<=\S)==/y, "is shown as typed. Write **bold** to make it stand out"),
  warning(/(?<!\S):[a-z][a-z_]{0,30}:(?![^\s.,!])/y, "is shown as typed. Paste the emoji itself, or delete it"),
  warning(/(?<!\S)\$\$(?=\s|\\)/y, "is shown as typed: the site draws no formulas. Use a picture or `backticks`"),
];

/** Tried before the parser takes a sign for bold, slanted or struck type. */
const beforeEmphasis = [
  warning(
    /(?<![\p{L}\d_])(?:__(?:[a-z\d_]{1,60}|[A-Z\d_]{3,60})__|_\w{1,60}_(?=[./]\w))/uy,
    "loses its underscores to bold or slanted type. If it is a name, put it between `backticks`",
  ),
  warning(
    /(?<!\*)(?:\*\.\w|(?<=\/)\*|(?<=\w)\*\w|(?<=\()\*\))[^*`]{0,200}(?:\*\.\w|(?<=\/)\*|\*[\w/]|\(\*\))/y,
    "may lose its stars to slanted type. If they are wildcards, put each name between `backticks`",
  ),
  warning(
    /(?<!\S)~\p{L}[^~\n]{0,200}(?<=\S)~(?![~\w])/uy,
    "is shown as typed. To strike it out, write ~~two~~ on each side",
  ),
  warning(
    /(?<!\S)\*\*(?: [^*\n]{1,200}|[^*\n]{1,200} )\*\*(?![\p{L}\d])/uy,
    "is not bold. Delete the space on the inside of the stars",
  ),
];

const atLineStart = [
  mistake(
    /•(?!•)|[·▪◦‣●○■➢➤►\uf0a7\uf0b7\uf0d8\uf0fc](?=\s)|o(?=\t)/y,
    "starts no list. Start each item with a dash and a space",
  ),
  mistake(
    /\|.*\|$|:?-{3,}:? *\|.*/y,
    "is in no table. Give the heading and the |---| line below it as many cells, with \\| for a pipe within one, and leave no gap between rows",
  ),
  mistake(/(?::::|!!!) ?[a-z]+/y, `makes no box. ${boxes}`),
  warning(/#{2,6}\p{L}+/uy, "is no heading. Put a space after the last #"),
];

function noteAt(leftovers: Leftover[], text: string, position: number): Omit<Note, "line"> | undefined {
  for (const { pattern, advice, isWarning } of leftovers) {
    pattern.lastIndex = position;
    const typed = pattern.exec(text)?.[0].replace(/\s+/g, " ");
    if (typed) return { message: `"${restoreDates(typed.slice(0, 60))}" ${advice}`, isWarning };
  }
  return undefined;
}

/** A rule that takes no text, and leaves a hidden token where it finds something. It never sees code. */
const lookingFor =
  (leftovers: Leftover[]) =>
  (state: StateInline, silent: boolean): boolean => {
    const note = !silent && noteAt(leftovers, state.src, state.pos);
    if (note) Object.assign(state.push("note", "", 0), { meta: note, hidden: true });
    return false;
  };

function collectNotes({ tokens, env }: StateCore): void {
  const { notes } = envOf(env);
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "inline") continue;
    for (const child of token.children ?? [])
      if (child.type === "note") notes.push({ ...(child.meta as Omit<Note, "line">), line: lineOf(child) });
    token.children = token.children?.filter(({ type }) => type !== "note") ?? null;

    const lines = tokens[index - 1]?.type === "paragraph_open" ? token.content.split("\n") : [];
    // The first is enough: the lines of one list or table have the same fault.
    const found = lines.map((line) => noteAt(atLineStart, line.trim(), 0));
    const first = found.findIndex(Boolean);
    if (found[first]) notes.push({ ...found[first], line: lineOf(token) + first });
  }
}

export function nameLeftovers(md: MarkdownIt): void {
  md.inline.ruler.before("strikethrough", "before_emphasis", lookingFor(beforeEmphasis));
  md.inline.ruler.push("unparsed", lookingFor(unparsed));
  md.core.ruler.after("inline_lines", "collect_notes", collectNotes);
}

/** A title or a summary is shown as typed, so markup in it reaches the reader. */
export function noteOnPlainText(text: string): Omit<Note, "line"> | undefined {
  if (/<!--|%%.+%%/.test(text)) return { message: "would show the note. Put it on a line of its own, after a #" };
  const typed = /\*\*\S[^*]*\*\*|`[^`]+`|\]\((?:https:|\/)[^)]*\)/.exec(text)?.[0];
  return typed ? { message: `"${typed}" is shown as typed: this field takes no Markdown`, isWarning: true } : undefined;
}
