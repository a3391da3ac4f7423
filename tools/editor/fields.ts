import { z } from "zod";
import { metaOf, objectsIn, type Shape, shapeOf, takesString, takesText } from "../content/formats/shape";
import { choice, type Field, more, row } from "./browser/values";

// A form's fields, from a schema. Their settings are listed at https://sveltiacms.app/en/docs/fields.

type Option = string | { label: string; value: string };

/** What a field can name, by its `to` or else its `kind`. */
export type Choices = Partial<Record<string, Option[]>>;

interface Context {
  choices: Choices;
  languages: readonly string[];
}

type Widget = Pick<Field, "widget"> & Partial<Field>;

/** `redirectFrom` and `case-study` as words. */
export const inWords = (key: string): string =>
  key
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll("-", " ")
    .replace(/\b(api|cra|dns|dora|dsl|eu|gdpr|ict|nis2|tld)\b/g, (letters) => letters.toUpperCase())
    .replace(/^./, (first) => first.toUpperCase());

export const markdownHint =
  "Markdown: `## Heading`, `**bold**`, `- a list`, `[a link](/contact)`. An empty line starts a paragraph.";

export const uploadsTo = (folder: string): Partial<Field> => ({
  media_folder: `/src/content/${folder}`,
  public_folder: `/src/content/${folder}`,
});

/** A closed item is known by the first of these that it has, or by the second while that is empty. */
const naming = [row.key, "title", "question", "name", "label", "text", "body", "lead", "event", "href", "all"];

function summaryOf(fields: Field[]): string | undefined {
  const [first, second] = naming.filter((name) => fields.some((field) => field.name === name));
  return first && (second ? `{{fields.${first} | default('{{fields.${second}}}')}}` : `{{fields.${first}}}`);
}

function innerSchemas(schema: z.core.$ZodType): [string, z.ZodType][] {
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape);
  const { keyType, valueType } = schema as z.ZodRecord<z.ZodEnum, z.ZodType>;
  const labels = keyType.meta()?.labels;
  return keyType.options.map((key) => [String(key), valueType.optional().meta({ title: labels?.[key] })]);
}

function fieldsIn(
  object: z.core.$ZodType,
  context: Context,
  except?: string,
): { fields: Field[]; summary?: string | undefined } {
  const [fields, rare]: [Field[], Field[]] = [[], []];
  for (const [name, schema] of innerSchemas(object)) {
    const { isHidden, isRare } = metaOf(shapeOf(schema));
    if (name !== except && !isHidden) (isRare ? rare : fields).push(fieldOf(name, schema, context));
  }
  const summary = rare.map(({ label }) => label).join(" · ");
  const group = { name: more, label: "More", widget: "object", i18n: "duplicate", collapsed: true, summary } as const;
  return {
    fields: [...fields, ...(rare.length > 1 ? [{ ...group, fields: rare }] : rare)],
    summary: summaryOf(fields),
  };
}

function objectWidget(shape: Shape, context: Context): Widget {
  const objects = objectsIn(shape);
  if (objects.length < 2) {
    const own = fieldsIn(shape[0] as z.ZodType, context);
    return { widget: "object", ...own, collapsed: own.fields.length > 8 };
  }
  const typeKey = shape.find((schema) => schema instanceof z.ZodDiscriminatedUnion)?.def.discriminator ?? choice;
  const types = objects.map((option) => {
    const name = String(option.shape[typeKey]?.value ?? Object.keys(option.shape)[0]);
    return { name, label: option.meta()?.title ?? inWords(name), ...fieldsIn(option, context, typeKey) };
  });
  return { widget: "object", typeKey, types };
}

function listWidget(list: z.ZodArray, context: Context): Widget {
  const { minimum: min, maximum: max } = list._zod.bag;
  const item = fieldOf("item", list.element as z.ZodType, context);
  if (item.widget === "select") return { widget: "select", options: item.options, multiple: true, min, max };
  const { fields, types, typeKey, summary } = item;
  const items = item.widget === "object" ? { fields, types, typeKey, summary, collapsed: true } : { field: item };
  return { widget: "list", label_singular: String(item.label).toLowerCase(), ...items, min, max };
}

function stringWidget(string: z.core.$ZodType): Widget {
  // Such a check's message reads "must be nine digits".
  const check = string._zod.def.checks?.find((other) => other instanceof z.core.$ZodCheckRegex)?._zod.def;
  const message = check?.error?.({} as never);
  const pattern = typeof message === "string" ? [String(check?.pattern), `This ${message}.`] : undefined;
  return { widget: "string", pattern, use_emoji_autocomplete: false };
}

const isOptional = (shape: Shape): boolean => z.safeParse(shape.at(-1) as z.ZodType, undefined).success;

function widgetOf(shape: Shape, context: Context): Widget {
  const [first] = shape as [z.core.$ZodType];
  const { kind = "", to, isOneLine, labels } = metaOf(shape);
  const options = context.choices[to ?? kind];
  // A list with nothing to choose from is refused by the editor.
  if (options?.length) return { widget: "select", options };
  if (kind === "photo" || kind === "logo") return { widget: "image", choose_url: false };
  if (kind === "attachment") return { widget: "file", choose_url: false, ...uploadsTo("files") };
  if (takesText(shape)) {
    const words = { i18n: true, use_emoji_autocomplete: false } as const;
    // Its own Markdown editor rewrites backslashes and tables.
    if (kind === "prose") return { ...words, widget: "text", hint: markdownHint };
    if (!takesString(shape)) return { ...words, widget: isOneLine ? "string" : "text" };
    const [language = "", ...others] = context.languages;
    const hint = others.length > 0 ? "Leave the translation empty if it is the same." : undefined;
    return {
      ...words,
      widget: "string",
      i18n: "translate",
      hint,
      ...(isOptional(shape) ? {} : { required: [language] }),
    };
  }
  if (first instanceof z.ZodISODate) return { widget: "datetime", type: "date" };
  if (first instanceof z.ZodBoolean) return { widget: "boolean", required: false };
  if (first instanceof z.ZodNumber)
    return { widget: "number", value_type: first.format === "safeint" ? "int" : "float" };
  if (first instanceof z.ZodEnum) {
    const options = first.options.map((value) => ({ label: labels?.[value] ?? inWords(String(value)), value }));
    return { widget: "select", options };
  }
  if (first instanceof z.ZodArray) return listWidget(first, context);
  if (first instanceof z.ZodRecord && !(first.keyType instanceof z.ZodEnum)) {
    const fields = [
      fieldOf(row.key, first.keyType as z.ZodType, context),
      fieldOf(row.value, first.valueType as z.ZodType, context),
    ];
    return { widget: "list", label_singular: "row", fields, summary: summaryOf(fields), collapsed: true };
  }
  if (first instanceof z.ZodObject || first instanceof z.ZodRecord) return objectWidget(shape, context);
  if (first._zod.def.type === "string") return stringWidget(first);
  throw new Error(`The editor has no field for a ${first._zod.def.type}. Add one to tools/editor/fields.ts.`);
}

export function fieldOf(name: string, schema: z.ZodType, context: Context): Field {
  const shape = shapeOf(schema);
  const { title, description } = metaOf(shape);
  const widget = widgetOf(shape, context);
  const absent = schema.safeParse(undefined);
  const given = typeof absent.data === "object" || absent.data === "" ? undefined : absent.data;
  const fallback = widget.widget === "boolean" && absent.success ? (given ?? name === "draft") : given;
  return {
    name,
    label: title ?? inWords(name),
    i18n: "duplicate",
    // A choice that has a default needs no "None".
    required: !absent.success || (widget.widget === "select" && fallback !== undefined),
    default: fallback,
    ...widget,
    hint: [description, widget.hint].filter(Boolean).join(" ") || undefined,
  };
}
