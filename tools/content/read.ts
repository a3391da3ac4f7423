import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Language } from "../../src/i18n/languages";
import { inProject } from "../paths";
import { joinLanguages } from "./join-languages";
import { type Group, type Listed, listEntries } from "./list-files";
import { ContentError, type Place, type Problem } from "./problems";
import { bodyFields, readMarkdown } from "./read-markdown";
import { dedentProse, readTypeScript } from "./read-typescript";
import { type Fields, readYaml } from "./read-yaml";
import { mistakesIn, plainMessages } from "./schema-problems";
import { shapeOf } from "./shape";

/** An entry that has passed its schema. */
export interface Source {
  /** Of a pair of Markdown files, the English one. */
  file: string;
  group: Group;
  id: string;
  value: Record<string, unknown>;
  /** Where a field stands, or would stand. One that ends in `.en` or `.no` is looked for in that language's file. */
  locate: (field: string) => Place;
}

async function readFile(root: string, file: string, { group, schema }: Listed): Promise<Fields> {
  if (file.endsWith(".ts")) return readTypeScript(file, path.join(root, file));
  const bytes = readFileSync(path.join(root, file));
  if (!isUtf8(bytes)) {
    const problems = [{ file, line: 1, field: "", message: "is not UTF-8. Save it again, with UTF-8 as the encoding" }];
    return { file, value: undefined, lines: new Map(), problems };
  }
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n").normalize();
  return file.endsWith(".md")
    ? readMarkdown(file, text, shapeOf(schema), bodyFields[group] ?? "")
    : readYaml(file, text, shapeOf(schema));
}

function locateIn(parts: Fields[], field: string): Place {
  const keys = field.split(".");
  const own = parts.filter(({ file }) => file.endsWith(`.${keys.at(-1)}.md`));
  const candidates = own.length > 0 ? own : parts;
  for (; keys.length > 0; keys.pop()) {
    const found = candidates.find(({ lines }) => lines.has(keys.join(".")));
    if (found) return { file: found.file, line: found.lines.get(keys.join(".")) };
  }
  const { file } = candidates[0] as Fields;
  return { file, line: file.endsWith(".ts") ? undefined : 1 };
}

function joinPair(parts: Fields[], { schema }: Listed, problems: Problem[]): unknown {
  const [first] = parts as [Fields];
  const side = (language: Language): unknown => parts.find(({ file }) => file.endsWith(`.${language}.md`))?.value;
  if (parts.length === 1) {
    const other = first.file.replace(/\w+\.md$/, side("en") ? "no.md" : "en.md");
    problems.push({ file: first.file, line: 1, field: "", message: `has no translation. Add ${path.basename(other)}` });
  }
  return joinLanguages(side("en") ?? first.value, side("no") ?? first.value, shapeOf(schema), (field) =>
    problems.push({
      ...locateIn(parts, `${field}.no`),
      field,
      message: `differs from ${path.basename(first.file)}. It holds for both languages, so keep it in one file`,
    }),
  );
}

async function readEntry(root: string, listed: Listed, problems: Problem[]): Promise<Source | undefined> {
  const { group, id, schema, files } = listed;
  const [file = ""] = files;
  const parts = await Promise.all(files.map((name) => readFile(root, name, listed)));
  problems.push(...parts.flatMap((part) => part.problems));
  if (parts.some(({ value }) => value === undefined)) return undefined;

  const locate = (field: string): Place => locateIn(parts, field);
  const input = file.endsWith(".md") ? joinPair(parts, listed, problems) : parts[0]?.value;
  const { data, error } = schema.safeParse(input, { error: plainMessages });
  if (error) {
    const mistakes = error.issues.flatMap((issue) => mistakesIn(issue, schema));
    problems.push(...mistakes.map((mistake) => ({ ...locate(mistake.field), ...mistake })));
    return undefined;
  }
  if (file.endsWith(".ts")) dedentProse(data);
  return { file, group, id, value: data as Source["value"], locate };
}

export async function readSources(root: string = inProject()): Promise<Source[]> {
  const { listed, problems } = listEntries(root);
  const sources = await Promise.all(listed.map((entry) => readEntry(root, entry, problems)));
  if (problems.length > 0) throw new ContentError(problems);
  return sources as Source[];
}
