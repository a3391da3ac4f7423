import path from "node:path";
import { pathToFileURL } from "node:url";
import { Document } from "yaml";
import { type Language, languages } from "../../src/i18n/languages";
import { CommandError } from "../command";
import { yamlStyle } from "../content/formats/yaml";
import { addComments, type Comment, commentsIn } from "./comments";
import { type ContentFiles, schemaLine } from "./content-files";
import { listedAuthor, type Name } from "./people";

type Fields = Record<string, unknown>;
type Section = { id: string; title: string; body: string };

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isText = (value: Fields): boolean => languages.every((language) => typeof value[language] === "string");

const mapValues = (value: Fields, change: (item: unknown) => unknown): unknown =>
  Array.isArray(value)
    ? value.map(change)
    : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item)]));

/** Prose in a template string is indented to sit in its entry, and Markdown would read that as code. */
function dedented(value: unknown): unknown {
  if (isObject(value)) return mapValues(value, dedented);
  if (typeof value !== "string") return value;
  const [first, ...rest] = value.trim().split("\n");
  const indent = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return [first, ...rest.map((line) => line.slice(indent))].join("\n");
}

function inLanguage(value: unknown, language: Language): unknown {
  if (!isObject(value)) return value;
  return isText(value) ? value[language] : mapValues(value, (item) => inLanguage(item, language));
}

/** Leaves out what holds for both languages, as only the first file of a pair states that. A list stays whole. */
function textsIn(value: unknown): unknown {
  if (!isObject(value)) return undefined;
  if (isText(value) || Array.isArray(value)) return value;
  const texts = mapValues(value, textsIn) as Fields;
  return Object.values(texts).some(Boolean) ? texts : undefined;
}

/** The front matter and the text under it, for the kinds of entry that are written in Markdown. */
function splitBody(folder: string, entry: Fields): [Fields, unknown] | undefined {
  const { body, description, sections, ...fields } = entry;
  if (folder === "testimonials" && isObject(entry.interview)) {
    const { body: conversation, ...interview } = entry.interview;
    return [{ ...entry, interview }, conversation];
  }
  // A ## heading inside a section would start another, so such a document stays in YAML.
  if (folder === "documents" && !/("|\\n)## /.test(JSON.stringify(sections))) return [fields, sections];
  return folder === "articles" || folder === "jobs" ? [fields, body ?? description] : undefined;
}

const markdownOf = (body: string | Section[]): string =>
  typeof body === "string" ? body : body.map(({ id, title, body }) => `## ${title} {#${id}}\n\n${body}`).join("\n\n");

function yamlOf(fields: unknown, comments: Comment[]): string {
  const document = new Document(fields, { aliasDuplicateObjects: false });
  addComments(document, comments);
  return document.toString(yamlStyle);
}

async function entryIn(files: ContentFiles, name: string): Promise<Fields> {
  try {
    const { entry } = await import(pathToFileURL(path.join(files.folder, name)).href);
    if (!isObject(entry)) throw new Error("it exports no `entry`");
    return dedented(entry) as Fields;
  } catch (error) {
    const { message } = error as Error;
    throw new CommandError(`src/content/${name} cannot be read. Mend it or move it away first: ${message}`);
  }
}

async function convert(files: ContentFiles, name: string): Promise<void> {
  const stem = name.replace(/\.ts$/, "");
  const [twin] = files.filesOf(stem);
  if (twin)
    throw new CommandError(`src/content/${name} and ${twin} are the same entry. Delete the one that is not yours.`);

  const entry = await entryIn(files, name);
  if (entry.author) entry.author = listedAuthor(files, entry.author as Name);
  const comments = commentsIn(files.read(name));
  const [fields, body] = splitBody(path.dirname(name), entry) ?? [];
  if (!body) return files.write(`${stem}.yaml`, schemaLine(stem) + yamlOf(entry, comments));
  for (const [index, language] of languages.entries()) {
    const isFirst = index === 0;
    const frontMatter = yamlOf(inLanguage(isFirst ? fields : textsIn(fields), language), isFirst ? comments : []);
    const text = markdownOf(inLanguage(body, language) as string | Section[]);
    files.write(`${stem}.${language}.md`, `---\n${frontMatter}---\n\n${text}\n`);
  }
}

/** Version 1 wrote each entry as a TypeScript module. Both versions kept their own schemas and loader beside the entries. */
export async function convertTypeScript(files: ContentFiles): Promise<void> {
  for (const name of files.matching(/\.ts$/)) {
    if (!/^(schema\/|load\.ts$)/.test(name)) await convert(files, name);
    files.remove(name);
  }
}
