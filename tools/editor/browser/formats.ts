import { parseAsTyped, patchYaml } from "./patch-yaml";
import { type Field, fromForm, hasWords, isMap, row, toForm, type Values } from "./values";

/** The form of one kind of file. */
export interface Form {
  /** The name that the editor knows it by. */
  format: string;
  extension: string;
  languages: string[];
  /** Of the YAML, or of a Markdown file's front matter. */
  fields: Field[];
}

interface Format {
  fromFile: (text: string) => Values;
  toFile: (entry: Values) => string;
}

/** What an entry holds beside its fields. `source` is the YAML that it was read from, which the editor hands back. */
export const extra = { source: "_source", body: "_body", language: "_language" };

/** A file that is nothing but a map, such as the redirects, has that as its one field. */
const isWhole = ({ fields }: Form): boolean => fields[0]?.name === row.value;

function open(source: string, form: Form, language: string): Values {
  const document = parseAsTyped(source);
  if (document.errors[0]) throw document.errors[0];
  const written = document.toJS() || {};
  const entry = toForm(
    isWhole(form) ? { [row.value]: written } : written,
    { name: "", widget: "object", ...form },
    language,
  );
  return { ...(entry as Values), [extra.source]: source };
}

function writtenOf(byLanguage: Values, form: Form): Values {
  const value = fromForm(byLanguage, { name: "", widget: "object", required: true, ...form }) as Values;
  return isWhole(form) ? ((value[row.value] ?? {}) as Values) : value;
}

function yamlFormat(form: Form): Format {
  const fromFile = (text: string): Values =>
    Object.fromEntries(form.languages.map((language) => [language, open(text, form, language)]));
  return {
    fromFile,
    toFile(entry) {
      const source = String(Object.values(entry).find(isMap)?.[extra.source] ?? "");
      return patchYaml(source, writtenOf(fromFile(source), form), writtenOf(entry, form));
    },
  };
}

/** What the languages share is kept in the first one's file, and in another only where it already stood. */
function ownPart(values: Values, before: unknown, fields: Field[]): Values {
  const own = fields.flatMap((field) => {
    const [value, earlier] = [values[field.name], isMap(before) ? before[field.name] : undefined];
    if (value === undefined || (earlier === undefined && !hasWords(field))) return [];
    if (!isMap(value) || !field.fields) return [[field.name, value]];
    const inner = ownPart(value, earlier, field.fields);
    return Object.keys(inner).length > 0 ? [[field.name, inner]] : [];
  });
  return Object.fromEntries(own);
}

function markdownFormat(form: Form): Format {
  return {
    fromFile(text) {
      const [, source = "", body = text] = /^--- *\n(.*?)\n--- *(?:\n+|$)(.*)$/s.exec(text) ?? [];
      return { ...open(source, form, ""), [extra.body]: body };
    },
    toFile(entry) {
      const source = String(entry[extra.source] ?? "");
      const before = writtenOf({ only: open(source, form, "") }, form);
      const all = writtenOf({ only: entry }, form);
      const after = entry[extra.language] === form.languages[0] ? all : ownPart(all, before, form.fields);
      return `---\n${patchYaml(source, before, after).trim()}\n---\n\n${entry[extra.body] ?? ""}`;
    },
  };
}

export const formatOf = (form: Form): Format => (form.extension === "md" ? markdownFormat : yamlFormat)(form);
