import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type Language, languages, perLanguage } from "../../src/i18n/languages";
import { inSite } from "../paths";
import { remembered } from "../remember";
import { fromOneLanguage, joinLanguages } from "./formats/join-languages";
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
  /** The language of a lone Markdown file, unless that is the site's only one. */
  onlyIn?: Language;
  /** Those that it is written in. `value` has a copy for any other. */
  languages: readonly Language[];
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
function joinFiles(
  parts: [ParsedFile, ...ParsedFile[]],
  shape: Shape,
  wanted: readonly Language[],
  problems: Problem[],
): unknown {
  const [first, ...others] = parts;
  const name = path.basename(first.file);
  const byLanguage = perLanguage((language) => parts.find(({ file }) => languageOf(file) === language));
  const missing = wanted.find((language) => !byLanguage[language]);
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

function parseEntry(
  entry: EntryFiles,
  contents: (Buffer | undefined)[],
  wanted: readonly Language[],
): { source: Source; problems: Problem[] } {
  const { schema, files } = entry;
  const [file = ""] = files;
  const parts = files.map((name, index) => parseFile(name, contents[index], entry)) as [ParsedFile];
  const problems = parts.flatMap((part) => part.problems);
  const locate = (field: string): Place => locateIn(parts, field);
  const only = wanted.length === 1 ? wanted[0] : undefined;
  const lone = files.length === 1 ? languageOf(file) : undefined;
  const source = {
    ...entry,
    file,
    locate,
    onlyIn: lone === only ? undefined : lone,
    languages: lone ? [lone] : wanted,
  };

  const values = parts.map(({ value }) => value as Source["value"] | undefined);
  if (values.includes(undefined)) {
    const draft = values.some((value) => value?.draft === true);
    return { source: { ...source, broken: true, value: { draft } }, problems };
  }

  const written = languageOf(file) ? joinFiles(parts, shapeOf(schema), wanted, problems) : values[0];
  const input = only ? fromOneLanguage(written, shapeOf(schema), only) : written;
  const { data, error } = schema.safeParse(input, { error: plainMessages, reportInput: true });
  for (const { field, message } of error?.issues.flatMap((issue) => mistakesIn(issue, schema, input)) ?? []) {
    // In a Markdown file, and on a site in one language, a field names no language.
    problems.push({
      ...locate(field),
      field: languageOf(file) || only ? field.replace(languageAtEnd, "") : field,
      message,
    });
  }
  const value = (error ? (validPartOf(input, schema) ?? {}) : data) as Source["value"];
  return { source: { ...source, broken: !!error, value }, problems };
}

const parseOnce = remembered(parseEntry, ({ files }, contents, wanted) =>
  [...wanted, ...files, ...contents.map((bytes) => bytes?.toString("latin1") ?? "missing")].join("\0"),
);

const bytesOf = (root: string, { files }: EntryFiles): (Buffer | undefined)[] =>
  files.map((file) => (existsSync(path.join(root, file)) ? readFileSync(path.join(root, file)) : undefined));

/** The company file's `languages`, read first as they decide how every file is read. A mistake in them is reported later. */
export function languagesIn(root: string, entries: EntryFiles[] = listEntries(root).entries): readonly Language[] {
  const company = entries.find(({ group }) => group === "company") as EntryFiles;
  const { languages: written } = Object(parseFile("company.yaml", bytesOf(root, company)[0], company).value);
  const chosen = languages.filter((language) => [written].flat().includes(language));
  return chosen.length > 0 ? chosen : languages;
}

/** Reads on past every mistake, so that one run can list them all. */
export function readContent(root: string): { sources: Source[]; problems: Problem[] } {
  refuseOldFormat(root);
  const { entries, problems } = listEntries(root);
  const wanted = languagesIn(root, entries);
  const parsed = entries.map((entry) => parseOnce(entry, bytesOf(root, entry), wanted));
  problems.push(...parsed.flatMap((entry) => entry.problems));
  return { sources: parsed.map(({ source }) => source), problems };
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
