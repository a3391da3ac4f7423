import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Language, languages, perLanguage } from "../../src/i18n/languages";
import { inSite } from "../paths";
import { remembered } from "../remember";
import { joinLanguages } from "./formats/join-languages";
import { bodyFields, readMarkdown } from "./formats/markdown";
import { mistakesIn, plainMessages, validPartOf } from "./formats/schema-problems";
import { type Shape, shapeOf } from "./formats/shape";
import { type ParsedFile, readYaml, unreadable } from "./formats/yaml";
import { type EntryFiles, listEntries } from "./list-files";
import { linesIn } from "./markdown/notes";
import { refuseOldFormat } from "./old-format";
import { ContentError, type Place, type Problem } from "./problems";

/** An entry as it is written, in both languages. */
export interface Source extends EntryFiles {
  /** Of a pair of Markdown files, the English one. */
  file: string;
  /** It has mistakes, and `value` holds only the fields that are right. */
  broken: boolean;
  /** The language of a lone Markdown file. */
  onlyIn?: Language;
  value: Record<string, unknown>;
  /** Where a field stands, or would stand. One that ends in `.en` or `.no` is looked for in that language's file. */
  locate: (field: string) => Place;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Text pasted from a terminal or a PDF can hold these, and one of them makes the feed invalid XML. */
const controlCharacter = /[^\P{Cc}\t\n]|\p{Noncharacter_Code_Point}/u;

function parseFile(file: string, bytes: Buffer | undefined, { group, schema }: EntryFiles): ParsedFile {
  if (!bytes) return unreadable(file, undefined, "is missing, and the site needs it");
  let text: string;
  try {
    text = utf8.decode(bytes).replace(/\r\n?/g, "\n").normalize();
  } catch {
    return unreadable(file, 1, "is not UTF-8. Save it again, with UTF-8 as the encoding");
  }
  const found = controlCharacter.exec(text);
  if (found) {
    const code = found[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const message = `holds an invisible control character, U+${code}. Type the line again`;
    return unreadable(file, linesIn(text.slice(0, found.index)) + 1, message);
  }
  return file.endsWith(".md")
    ? readMarkdown(file, text, shapeOf(schema), bodyFields[group] ?? "")
    : readYaml(file, text, shapeOf(schema));
}

function locateIn(parts: ParsedFile[], field: string): Place {
  const keys = field.split(".");
  const own = parts.filter(({ file }) => file.endsWith(`.${keys.at(-1)}.md`));
  const candidates = own.length > 0 ? own : parts;
  for (; keys.length > 0; keys.pop()) {
    const found = candidates.find(({ lines }) => lines.has(keys.join(".")));
    if (found) return { file: found.file, line: found.lines.get(keys.join(".")) };
  }
  const { file } = candidates[0] as ParsedFile;
  return { file, line: 1 };
}

const languageAtEnd = new RegExp(`\\.(${languages.join("|")})$`);

const languageOf = (file: string): Language | undefined => languages.find((code) => file.endsWith(`.${code}.md`));

/** A lone Markdown file stands for every language. */
function joinFiles(parts: [ParsedFile, ...ParsedFile[]], shape: Shape, problems: Problem[]): unknown {
  const [first, ...others] = parts;
  const name = path.basename(first.file);
  const byLanguage = perLanguage((language) => parts.find(({ file }) => languageOf(file) === language));
  const missing = languages.find((language) => !byLanguage[language]);
  if (missing && (first.value as Source["value"]).translated !== false) {
    const message = `has no translation. Add ${name.replace(/\w+\.md$/, missing)}.md, or the field translated: false`;
    problems.push({ file: first.file, line: 1, field: "", message });
  }
  const values = perLanguage((language) => (byLanguage[language] ?? first).value);
  return joinLanguages(values, shape, (field) => {
    const message = `differs from ${name}. It holds for both languages, so keep it in one file`;
    problems.push({ ...locateIn(others, field), field, message });
  });
}

function parseEntry(listed: EntryFiles, contents: (Buffer | undefined)[]): { source: Source; problems: Problem[] } {
  const { schema, files } = listed;
  const [file = ""] = files;
  const parts = files.map((name, index) => parseFile(name, contents[index], listed)) as [ParsedFile];
  const problems = parts.flatMap((part) => part.problems);
  const locate = (field: string): Place => locateIn(parts, field);
  const source = { ...listed, file, locate, onlyIn: files.length === 1 ? languageOf(file) : undefined };

  const values = parts.map(({ value }) => value as Source["value"] | undefined);
  if (values.includes(undefined)) {
    const draft = values.some((value) => value?.draft === true);
    return { source: { ...source, broken: true, value: { draft } }, problems };
  }

  const input = languageOf(file) ? joinFiles(parts, shapeOf(schema), problems) : values[0];
  const { data, error } = schema.safeParse(input, { error: plainMessages, reportInput: true });
  for (const { field, message } of error?.issues.flatMap((issue) => mistakesIn(issue, schema, input)) ?? []) {
    // A Markdown file's name gives the language, and its fields have none.
    problems.push({ ...locate(field), field: languageOf(file) ? field.replace(languageAtEnd, "") : field, message });
  }
  const value = (error ? (validPartOf(input, schema) ?? {}) : data) as Source["value"];
  return { source: { ...source, broken: !!error, value }, problems };
}

const parseOnce = remembered(parseEntry, ({ files }, contents) =>
  [...files, ...contents.map((bytes) => bytes?.toString("latin1") ?? "missing")].join("\0"),
);

/** Reads on past every mistake, so that one run can list them all. */
export function readContent(root: string): { sources: Source[]; problems: Problem[] } {
  refuseOldFormat(root);
  const { listed, problems } = listEntries(root);
  const read = (file: string): Buffer | undefined =>
    existsSync(path.join(root, file)) ? readFileSync(path.join(root, file)) : undefined;
  const entries = listed.map((entry) => parseOnce(entry, entry.files.map(read)));
  problems.push(...entries.flatMap((entry) => entry.problems));
  return { sources: entries.map(({ source }) => source), problems };
}

export const outsideDrafts = (problems: Problem[], sources: Source[]): Problem[] => {
  const drafts = new Set(sources.flatMap(({ value, files }) => (value.draft ? files : [])));
  return problems.filter(({ file }) => !drafts.has(file));
};

/** Every entry but the drafts. Throws a `ContentError` if one does not fit its schema. */
export async function readSources(root: string = inSite()): Promise<Source[]> {
  const { sources, problems } = readContent(root);
  const mistakes = outsideDrafts(problems, sources);
  if (mistakes.length > 0) throw new ContentError(mistakes);
  return sources.filter(({ value }) => !value.draft);
}
