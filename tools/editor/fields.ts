import { z } from "zod";
import { metaOf, objectsIn, type Shape, shapeOf, takesString, takesText } from "../content/formats/shape";
import { type Field, row } from "./browser/values";

// A form's fields, from a schema. Their settings are listed at https://sveltiacms.app/en/docs/fields.

type Option = string | { label: string; value: string };

/** What a field can name, by its `to` or else its `kind`. */
export type Choices = Partial<Record<string, Option[]>>;

export interface Context {
  choices: Choices;
  firstLanguage: string;
}

type Widget = Pick<Field, "widget"> & Partial<Field>;

/** `redirectFrom` and `case-study` as words. */
export const inWords = (key: string): string =>
  key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll("-", " ")
    .replace(/^./, (first) => first.toUpperCase());

export const markdownHint =
  "Markdown: `## Heading`, `**bold**`, `- a list`, `[a link](/contact)`. An empty line starts a paragraph.";

export const uploadsTo = (folder: string): Partial<Field> => ({
  media_folder: `/src/content/${folder}`,
  public_folder: `/src/content/${folder}`,
});

/** A closed item is known by the first of these that it has. */
const naming = [row.key, "title", "question", "name", "label", "value", "text", "body", "event", "alt", "href", "all"];

function summaryOf(fields: Field[]): string | undefined {
  const [first, second] = naming.filter((name) => fields.some((field) => field.name === name));
  return first && (second ? `{{fields.${first} | default('{{fields.${second}}}')}}` : `{{fields.${first}}}`);
}

function innerSchemas(shape: Shape): [string, z.ZodType][] {
  const [first] = shape;
  if (first instanceof z.ZodRecord && first.keyType instanceof z.ZodEnum)
    return first.keyType.options.map((key) => [String(key), z.optional(first.valueType)]);
  // Of a union, the fields of every branch. The build says so if they do not go together.
  const objects = objectsIn(shape);
  return objects.flatMap((object) =>
    Object.entries(object.shape).map(([key, inner]): [string, z.ZodType] => [
      key,
      objects.length > 1 ? inner.optional() : inner,
    ]),
  );
}

function objectWidget(shape: Shape, context: Context): Widget {
  const union = shape.find((schema) => schema instanceof z.ZodDiscriminatedUnion);
  const fieldsOf = (of: Shape, except?: string): Field[] =>
    innerSchemas(of).flatMap(([name, schema]) => (name === except ? [] : fieldOf(name, schema, context)));
  if (!union) {
    const fields = fieldsOf(shape);
    return { widget: "object", fields, summary: summaryOf(fields) };
  }
  const typeKey = union.def.discriminator;
  const types = objectsIn(shape).map((option) => {
    const name = String(option.shape[typeKey].value);
    const fields = fieldsOf([option], typeKey);
    return { name, label: option.meta()?.title ?? inWords(name), fields, summary: summaryOf(fields) };
  });
  return { widget: "object", typeKey, types };
}

function listWidget(list: z.ZodArray, context: Context): Widget {
  const { minimum: min, maximum: max } = list._zod.bag;
  const item = fieldOf("item", list.element as z.ZodType, context);
  if (item.widget === "select") return { widget: "select", options: item.options, multiple: true, min, max };
  const { fields, types, typeKey, summary } = item;
  const items = item.widget === "object" ? { fields, types, typeKey, summary, collapsed: true } : { field: item };
  return { widget: "list", label_singular: types ? "section" : "item", ...items, min, max };
}

function stringWidget(string: z.core.$ZodType): Widget {
  // Such a check's message reads "must be nine digits".
  const check = string._zod.def.checks?.find((other) => other instanceof z.core.$ZodCheckRegex)?._zod.def;
  const message = check?.error?.({} as never);
  const pattern = typeof message === "string" ? [String(check?.pattern), `This ${message}.`] : undefined;
  return { widget: "string", pattern, use_emoji_autocomplete: false };
}

function widgetOf(shape: Shape, context: Context): Widget {
  const [first] = shape as [z.core.$ZodType];
  const { kind = "", to, upload, isOneLine } = metaOf(shape);
  const options = context.choices[to ?? kind];
  // A list with nothing to choose from is refused by the editor.
  if (options?.length) return { widget: "select", options };
  if (kind === "photo") return { widget: "image", choose_url: false };
  if (upload) return { widget: "file", ...uploadsTo(String(upload)) };
  if (takesText(shape)) {
    // Its own Markdown editor rewrites backslashes and tables.
    const isTerm = takesString(shape);
    const widget = isOneLine || isTerm ? "string" : "text";
    return {
      widget,
      i18n: isTerm ? "translate" : true,
      hint: kind === "prose" ? markdownHint : undefined,
      use_emoji_autocomplete: false,
    };
  }
  if (first instanceof z.ZodISODate) return { widget: "datetime", type: "date" };
  if (first instanceof z.ZodBoolean) return { widget: "boolean", required: false };
  if (first instanceof z.ZodNumber)
    return { widget: "number", value_type: first.format === "safeint" ? "int" : "float" };
  if (first instanceof z.ZodEnum)
    return { widget: "select", options: first.options.map((value) => ({ label: inWords(String(value)), value })) };
  if (first instanceof z.ZodArray) return listWidget(first, context);
  if (first instanceof z.ZodRecord && !(first.keyType instanceof z.ZodEnum)) {
    const fields = [
      fieldOf(row.key, first.keyType as z.ZodType, context),
      fieldOf(row.value, first.valueType as z.ZodType, context),
    ];
    return { widget: "list", label_singular: "item", fields, summary: summaryOf(fields), collapsed: true };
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
  const fallback = typeof absent.data === "object" || absent.data === "" ? undefined : absent.data;
  return {
    name,
    label: title ?? inWords(name.replace(/^_/, "")),
    i18n: "duplicate",
    required: !absent.success && (widget.i18n === "translate" ? [context.firstLanguage] : true),
    default: name === "draft" && widget.widget === "boolean" ? true : fallback,
    ...widget,
    hint: [description, widget.hint].filter(Boolean).join(" ") || undefined,
  };
}
