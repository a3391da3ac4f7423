import type { Env, MarkdownIt, StateCore, Token } from "markdown-it";
import type { stringsIn } from "../../../src/i18n/strings";

/** A mistake in a text, or a warning. `line` counts from 0, within the text. */
export interface Note {
  line: number;
  message: string;
  isWarning?: boolean;
}

/** What the parser's rules share while one text is parsed and rendered. */
export interface TextEnv extends Env {
  notes: Note[];
  /** Fills in `{firm}` and the like. */
  fill: (text: string) => string;
  strings: ReturnType<typeof stringsIn>["entry"];
  /** Keeps the footnotes' ids apart when a page has several texts. markdown-it-footnote reads it. */
  docId?: string;
}

export const envOf = (env: Env | undefined): TextEnv => env as TextEnv;

export const lineOf = (token: Token): number => token.map?.[0] ?? 0;

export const linesIn = (text: string): number => text.split("\n").length - 1;

/** Every token, those within a paragraph too. */
export const allTokens = (tokens: Token[]): Token[] => tokens.flatMap((token) => [token, ...(token.children ?? [])]);

function addParagraphLines({ tokens }: StateCore): void {
  let line = 0;
  for (const token of tokens) {
    // A table's cell has no line of its own, but its row has.
    line = token.map?.[0] ?? line;
    for (const child of token.children ?? []) child.map = [line + lineOf(child), line + lineOf(child) + 1];
  }
}

/** markdown-it knows the lines of blocks only. This gives a line to what stands in them. */
export function inlineLines(md: MarkdownIt): void {
  md.inline.State = class extends md.inline.State {
    private line = 0;
    private counted = 0;

    override push(type: string, tag: string, nesting: -1 | 0 | 1): Token {
      for (; this.counted < this.pos; this.counted++) if (this.src[this.counted] === "\n") this.line++;
      return Object.assign(super.push(type, tag, nesting), { map: [this.line, this.line + 1] });
    }
  };
  md.core.ruler.after("inline", "inline_lines", addParagraphLines);
}
