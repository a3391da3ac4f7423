import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
} from "yaml";
import type { Problem } from "../problems";
import { dayOf } from "./day";
import { mayLack, metaOf, narrowed, type Shape, shapeAt, takesDate, takesString, takesText, takesTime } from "./shape";

/** One file's fields, not yet checked against the schema. */
export interface ParsedFile {
  file: string;
  /** Undefined when the file cannot be parsed. */
  value: unknown;
  /** The line on which each field's value starts, by its path: `figures.0.label`. */
  lines: Map<string, number>;
  problems: Problem[];
}

export const unreadable = (file: string, line: number | undefined, message: string): ParsedFile => ({
  file,
  value: undefined,
  lines: new Map(),
  problems: [{ file, line, field: "", message }],
});

const quoteIt =
  "put the text in 'single quotes' if it holds a colon, or starts with a sign such as { [ * @ # or a quote";

const advice: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "is indented with a tab: use spaces",
  DUPLICATE_KEY: "repeats a field: delete one of the two",
  BAD_DQ_ESCAPE: "has a backslash inside \"double quotes\": use 'single quotes'",
  MULTIPLE_DOCS: "has a line of three dashes, which ends a YAML file: delete it",
};

/** In a sentence, any `#` is a part of it. After another value, `# a note` is a comment, but `#1` and `# 1` are not. */
function isCutAtHash(scalar: Scalar, rest: string, isSentence: boolean): boolean {
  if (scalar.type !== "PLAIN") return false;
  const continuesBelow = isSentence && /^[^\s:]+(\s|$)/.test(scalar.comment ?? "");
  return continuesBelow || (isSentence ? /^ *#/ : /^ *#(\S| \d)/).test(rest);
}

/** YAML that is valid, but drops or changes a part of what was typed. */
function trapIn(scalar: Scalar, text: string, isSentence: boolean): string | undefined {
  const [start = 0, end = 0] = scalar.range ?? [];
  const typed = text.slice(start, end);
  if (scalar.type === "QUOTE_DOUBLE" && /\\[^"\n]/.test(typed.replaceAll("\\\\", ""))) return advice.BAD_DQ_ESCAPE;
  if (isCutAtHash(scalar, text.slice(end, end + 80), isSentence))
    return "YAML drops the text from # on: put all of it in 'single quotes'";
  if (scalar.anchor || scalar.tag) return "YAML drops a first word that starts with & or !: use 'single quotes'";
  return undefined;
}

/** Nothing is filled in, however deep. A form saves its untouched fields so. */
const isBlank = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : (value ?? "") === "";

export function readYaml(file: string, text: string, shape: Shape): ParsedFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const lines = new Map<string, number>();

  // One slip sets off several errors, so each line is named once.
  const errors = document.errors.filter(
    ({ pos }, index, all) => index === 0 || lineAt(pos[0]) > lineAt(all[index - 1]?.pos[0]) + 1,
  );
  const problems = errors.map(({ code, pos }): Problem => {
    const line = lineAt(pos[0]);
    const message = /(^ *|:)\u00a0/.test(text.split("\n")[line - 1] ?? "")
      ? "has a no-break space, as text from a web page often does. Type the line's first spaces again"
      : (advice[code] ?? `is not valid YAML: line it up with the fields around it, and ${quoteIt}`);
    return { file, line, field: "", message };
  });
  if (problems.length > 0) return { file, value: undefined, lines, problems };

  function valueIn(node: unknown, possible: Shape, path: string[], outer: Shape = []): unknown {
    if (!isNode(node)) return undefined;
    const expected = isMap(node) ? narrowed(possible, { type: node.get("type") }) : possible;
    const [start = 0, end = 0] = node.range ?? [];
    const field = path.join(".");
    const refuse = (message: string): void => void problems.push({ file, line: lineAt(start), field, message });
    const wantsWords = takesString(expected) || takesText(expected);
    // What holds for a text holds for its `en:` and `no:` too.
    const withOuter = [...outer, ...expected];

    if (isSeq(node) && metaOf(withOuter).commaSeparated && node.items.every(isScalar)) {
      for (const item of node.items) valueIn(item, [], path);
      return node.items.map(({ source }) => source).join(", ");
    }
    // YAML takes `*.example` for an alias, `{firm}` for a map and `[Update]` for a list.
    if (isAlias(node) || (!isScalar(node) && wantsWords && /^(\{\w+\}|\[.*\])$/.test(text.slice(start, end)))) {
      refuse(quoteIt);
      return text.slice(start, end);
    }
    if (isScalar(node)) {
      const trap = trapIn(node, text, takesText(withOuter));
      if (trap) refuse(trap);
      // With its text lost, the field would also be called empty.
      if (trap && !node.source) return "#";
      if (node.type === "BLOCK_LITERAL" || node.type === "BLOCK_FOLDED") lines.set(field, lineAt(start) + 1);
      if (node.value === null && node.source === "null") return undefined;
      if (takesDate(expected)) return dayOf(node.source ?? "", { keepsTime: takesTime(expected) });
      // The schema knows that the postal code 0160 and the figure 1.50 are text, where YAML sees numbers.
      return wantsWords ? node.source : (node.value ?? undefined);
    }
    const inner = (key: string, item: unknown, at: unknown): unknown => {
      lines.set([...path, key].join("."), lineAt(isNode(at) ? at.range?.[0] : start));
      return valueIn(item, shapeAt(expected, key), [...path, key], expected);
    };
    if (isSeq(node)) return node.items.map((item, index) => inner(String(index), item, item));
    const fields = node.items.map(({ key, value }) => [String(key), inner(String(key), value, key)] as const);
    return Object.fromEntries(fields.filter(([key, value]) => !(isBlank(value) && mayLack(expected, key))));
  }

  return { file, value: valueIn(document.contents, shape, []) ?? {}, lines, problems };
}

/** For a tool that rewrites a file. The content refuses a backslash in double quotes, and a refolded line would bury the change in a diff. */
export const yamlStyle = { lineWidth: 0, singleQuote: true, blockQuote: "literal" } as const;

/** For rewriting: as text alone, so that the postal code 0160 is written back as it was read. */
export const parseYaml = (text: string): Document => parseDocument(text, { schema: "failsafe" });
