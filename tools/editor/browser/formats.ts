import { parseAsTyped, patchYaml } from "./patch-yaml";
import { type Field, fieldsOf, fromForm, hasWords, isMap, row, toForm, type Values } from "./values";

/** What is used here of the settings of a folder or a file. */
export interface Form {
  /** The name that the editor knows its reader and writer by. */
  format: string;
  i18n: { locales: readonly string[]; [setting: string]: unknown };
  fields: Field[];
}

interface Format {
  fromFile: (text: string) => Values;
  toFile: (entry: Values) => string;
}

/** What an entry holds beside its fields. `source` is the YAML that it was read from, which the editor hands back. */
export const extra = { source: "_source", body: "_body", language: "_language", photos: "_photos", files: "_files" };

/** A file that is nothing but a map, such as the redirects, has that as its one field. */
const isWhole = ({ fields }: Form): boolean => fields[0]?.name === row.value;

/** All of the YAML, or of a Markdown file's front matter, as one field. */
const rootOf = ({ fields }: Form): Field => ({
  name: "",
  widget: "object",
  required: true,
  fields: fields.filter(({ name }) => !Object.values(extra).includes(name)),
});

function open(source: string, form: Form, language = form.i18n.locales[0] ?? ""): Values {
  // What is written once is shown once, so that an edit of it holds for every language.
  const pick = (words: unknown): unknown =>
    isMap(words) ? words[language] : language === form.i18n.locales[0] ? words : "";
  const document = parseAsTyped(source);
  if (document.errors[0]) throw document.errors[0];
  const written = document.toJS() || {};
  const entry = toForm(isWhole(form) ? { [row.value]: written } : written, rootOf(form), pick);
  return { ...(entry as Values), [extra.source]: source };
}

function writtenOf(byLanguage: Values, form: Form): Values {
  const value = fromForm(byLanguage, rootOf(form)) as Values;
  return isWhole(form) ? ((value[row.value] ?? {}) as Values) : value;
}

function yamlFormat(form: Form): Format {
  const fromFile = (text: string): Values =>
    Object.fromEntries(form.i18n.locales.map((language) => [language, open(text, form, language)]));
  return {
    fromFile,
    toFile(entry) {
      const source = String(Object.values(entry).find(isMap)?.[extra.source] ?? "");
      return patchYaml(source, writtenOf(fromFile(source), form), writtenOf(entry, form));
    },
  };
}

/** What the languages share is kept in the first one's file, and in another only where it already stood. */
function ownPart(values: Values, before: unknown, outer: Field): Values {
  const own = fieldsOf(outer, values).flatMap((field) => {
    const [value, earlier] = [values[field.name], isMap(before) ? before[field.name] : undefined];
    if (value === undefined || (earlier === undefined && !hasWords(field))) return [];
    if (!isMap(value)) return [[field.name, value]];
    const inner = ownPart(value, earlier, field);
    return Object.keys(inner).length > 0 ? [[field.name, inner]] : [];
  });
  return Object.fromEntries(own);
}

function markdownFormat(form: Form): Format {
  return {
    fromFile(text) {
      const [, source = "", body = text] = /^--- *\n(.*?)\n--- *(?:\n+|$)(.*)$/s.exec(text) ?? [];
      return { ...open(source, form), [extra.body]: body };
    },
    toFile(entry) {
      const source = String(entry[extra.source] ?? "");
      const before = writtenOf({ only: open(source, form) }, form);
      const all = writtenOf({ only: entry }, form);
      const after = entry[extra.language] === form.i18n.locales[0] ? all : ownPart(all, before, rootOf(form));
      return `---\n${patchYaml(source, before, after).trim()}\n---\n\n${entry[extra.body] ?? ""}`;
    },
  };
}

export const isMarkdown = ({ format }: Form): boolean => format.endsWith("-frontmatter");

export const formatOf = (form: Form): Format => (isMarkdown(form) ? markdownFormat : yamlFormat)(form);
