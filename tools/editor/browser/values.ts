import { dayOf } from "../../content/formats/day";

// Between a file's values and a form's. The editor holds a whole entry for each language, and a file holds one entry,
// with each language's words under `en:` and `no:`.

/** What is used here of a field's settings: https://sveltiacms.app/en/docs/fields. */
export interface Field {
  name: string;
  widget: string;
  /** Both `true` and "translate" give each language its own words. We use the second for what may be written once. */
  i18n?: true | "translate" | "duplicate";
  /** In every language, or in those listed. */
  required?: boolean | string[];
  default?: unknown;
  multiple?: boolean;
  fields?: Field[];
  field?: Field;
  types?: { name: string; fields: Field[] }[];
  typeKey?: string;
  [setting: string]: unknown;
}

export type Values = Record<string, unknown>;

/** A map whose keys are the writer's own, such as the redirects, is shown as a list of rows with these two fields. */
export const row = { key: "_key", value: "_value" };

/** The group that a form folds its rarely used fields into. In a file, they stand beside the others. */
export const more = "_more";

/** Says which of several sets of fields a form shows, such as a photograph's. A file says so by the fields that it has. */
export const choice = "_choice";

export const isMap = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isWords = ({ i18n }: Field): boolean => i18n === true || i18n === "translate";

const hasRows = ({ widget, fields }: Field): boolean => widget === "list" && fields?.[0]?.name === row.key;

const itemOf = (list: Field): Field => list.field ?? { ...list, widget: "object", required: false };

/** What a file means by leaving the field out. Only a new entry starts as a draft. */
const whenAbsent = (field: Field): unknown => (field.name === "draft" && field.default ? false : field.default);

function groupedFieldsOf({ fields = [], types, typeKey = "" }: Field, value: Values): Field[] {
  if (!types) return fields;
  const implied = typeKey === choice ? types.find((type) => type.fields.some(({ name }) => name in value)) : undefined;
  const type = types.find(({ name }) => name === value[typeKey]) ?? implied;
  return [{ name: typeKey, widget: "string", default: implied?.name }, ...(type?.fields ?? [])];
}

/** As they stand in a file. */
export const fieldsOf = (field: Field, value: Values): Field[] =>
  groupedFieldsOf(field, value).flatMap((inner) => (inner.name === more ? (inner.fields ?? []) : inner));

export const hasWords = (field: Field): boolean =>
  isWords(field) ||
  [field.field ?? [], field.fields ?? [], field.types?.flatMap(({ fields }) => fields) ?? []].flat().some(hasWords);

/** A field in the language that `pick` picks. Every scalar of `written` is a string, so that `0160` and `1.50` stay as they are. */
export function toForm(written: unknown, field: Field, pick: (words: unknown) => unknown): unknown {
  const value = isWords(field) ? pick(written) : written;
  if (value === undefined || value === "" || value === "null") return whenAbsent(field);
  if (hasRows(field) && isMap(value)) {
    const rows = Object.entries(value).map(([key, inner]) => ({ [row.key]: key, [row.value]: inner }));
    return rows.map((item) => toForm(item, itemOf(field), pick));
  }
  if (field.widget === "list") return [value].flat().map((item) => toForm(item, itemOf(field), pick) ?? "");
  if (isMap(value))
    return Object.fromEntries(
      groupedFieldsOf(field, value)
        .map((inner) => [inner.name, toForm(inner.name === more ? value : value[inner.name], inner, pick)])
        .filter(([, inner]) => inner !== undefined),
    );
  // Keywords may be written as a list.
  if (Array.isArray(value)) return field.multiple ? value : value.join(", ");
  if (field.widget === "boolean") return String(value).toLowerCase() === "true";
  if (field.widget === "number") return Number(value);
  return field.widget === "datetime" ? dayOf(String(value)) : value;
}

/** A field as a file holds it, from its value in each language. Undefined if it need not be written. */
export function fromForm(byLanguage: Values, field: Field): unknown {
  const each = (read: (value: unknown) => unknown): Values =>
    Object.fromEntries(Object.entries(byLanguage).map(([language, value]) => [language, read(value)]));
  const at = (key: string | number): Values => each((value) => Object(value)[key] ?? Object(value)[more]?.[key]);
  const trimmed = each((value) => (typeof value === "string" ? value.trim() : value) ?? "");
  const [first, ...others] = Object.values(trimmed);

  const isWrittenOnce = field.i18n === "translate" && others.every((other) => other === "" || other === first);
  if (isWords(field) && !isWrittenOnce && others.length > 0)
    return [first, ...others].some(Boolean) ? trimmed : undefined;
  if (Array.isArray(first)) {
    const items = field.multiple ? first : first.flatMap((_, index) => [fromForm(at(index), itemOf(field))]);
    const filled = items.filter((item) => item !== undefined);
    if (filled.length === 0) return undefined;
    return hasRows(field) ? Object.fromEntries(filled.map((item) => [item[row.key], item[row.value]])) : filled;
  }
  if (!isMap(first)) return first === "" || first === whenAbsent(field) ? undefined : first;
  const filled = fieldsOf(field, first)
    .map((inner) => [inner.name, fromForm(at(inner.name), inner)])
    .filter(([, inner]) => inner !== undefined);
  return filled.length > 0 || field.required ? Object.fromEntries(filled) : undefined;
}
