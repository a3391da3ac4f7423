import { stringify } from "yaml";
import { z } from "zod";
import { labelOf } from "../../../src/enquiries/details";
import { defaultLanguage, languageDetails, languages } from "../../../src/i18n/languages";
import { companySchema } from "../../../src/schema/company";
import { collectionSchemas } from "../../../src/schema/entries";
import { attachmentEndings } from "../attachments";
import { bodyFields } from "../formats/markdown";
import { metaOf, objectsIn, type Shape, shapeOf, takesDate, takesString, takesText } from "../formats/shape";

// The settings of Pages CMS, whose keys are listed at https://pagescms.org/docs/reference/.

/** Its two ways to keep languages: a Markdown file for each, or `en:` and `no:` within one YAML file. */
type Scheme = "files" | "fields";

interface Place {
  scheme: Scheme;
  /** In an object of the entry, and not one of the entry's own fields. */
  isNested: boolean;
}

/** Its visual editor does not know footnotes or boxes, so Markdown is edited as it is written. */
const markdownEditor = { type: "code", options: { format: "markdown" } };

/** Of a union, the fields of every branch, since the form cannot choose between them. */
function innerFields(shape: Shape): [string, z.ZodType][] {
  const [first] = shape;
  if (first instanceof z.ZodRecord && first.keyType instanceof z.ZodEnum)
    return first.keyType.options.map((key) => [String(key), z.optional(first.valueType)]);
  const objects = objectsIn(shape);
  return objects.flatMap((object) => Object.entries((objects.length > 1 ? object.partial() : object).shape));
}

function editorFor(schema: z.ZodType, { scheme, isNested }: Place): Record<string, unknown> {
  const shape = shapeOf(schema);
  const [first] = shape;
  const { kind, isOneLine } = metaOf(shape);
  const localized = scheme === "fields" || undefined;
  if (first instanceof z.ZodArray)
    return { ...editorFor(first.element as z.ZodType, { scheme, isNested }), list: true };
  // The schema takes one name for both languages, or one for each. A form must choose: an entry's own names are shared.
  if (takesText(shape) && takesString(shape)) return { type: "string", localized: isNested ? localized : undefined };
  if (kind === "prose") return { ...markdownEditor, localized };
  if (kind === "text") return { type: isOneLine ? "string" : "text", localized };
  // Without the default, it would write today's date into the file that leaves the date to the other.
  if (takesDate(shape)) return { type: "date", default: "" };
  if (first instanceof z.ZodEnum) return { type: "select", options: { values: first.options } };
  if (first instanceof z.ZodNumber) return { type: "number" };
  if (first instanceof z.ZodBoolean) return { type: "boolean" };
  if (takesString(shape)) return { type: kind === "photo" ? "image" : "string" };
  return { type: "object", fields: fieldsOf(shape, { scheme, isNested: true }) };
}

function fieldsOf(shape: Shape, place: Place): object[] {
  return innerFields(shape).map(([name, schema]) => {
    const editor = editorFor(schema, place);
    // In a pair of files, what both languages share may stand in either, so neither form can insist on it.
    const isInThisForm = place.scheme === "fields" || (takesText(shapeOf(schema)) && !takesString(shapeOf(schema)));
    const required = isInThisForm && editor.type !== "boolean" && !schema.safeParse(undefined).success;
    const { title = labelOf(name), description, isHidden: hidden } = metaOf(shapeOf(schema));
    return { name, label: title, ...editor, required: required || undefined, description, hidden };
  });
}

function collection(name: keyof typeof collectionSchemas): object {
  const schema: z.ZodObject = collectionSchemas[name];
  const bodyField = bodyFields[name];
  const scheme = bodyField ? "files" : "fields";
  const frontMatter = z.object(Object.fromEntries(Object.entries(schema.shape).filter(([key]) => key !== bodyField)));
  return {
    name,
    label: labelOf(name),
    type: "collection",
    path: `src/content/${name}`,
    subfolders: false,
    filename: { template: `{primary}.${bodyField ? "md" : "yaml"}`, field: "create" },
    i18n: { scheme, path: bodyField && { type: "filename", position: "suffix" } },
    fields: [
      ...fieldsOf([frontMatter], { scheme, isNested: false }),
      ...(bodyField ? [{ name: "body", label: "Text", ...markdownEditor, required: true }] : []),
    ],
  };
}

// A whole path, which GitHub's preview of a text can follow too.
const library = (name: string, extensions: string[]): object => ({
  name,
  label: labelOf(name),
  input: `src/content/${name}`,
  output: `/src/content/${name}`,
  extensions,
});

/** The text of `.pages.yml`. It follows from the schemas alone, so no edit of the content puts it out of date. */
export function pagesCmsConfig(): string {
  const config = {
    i18n: { default: defaultLanguage, locales: languages.map((code) => ({ code, label: languageDetails[code].name })) },
    media: [
      library("photos", ["jpg", "jpeg", "png", "webp", "avif", "gif", "svg"]),
      library("files", attachmentEndings),
    ],
    content: [
      ...(["articles", "jobs", "cases", "people"] as const).map(collection),
      {
        name: "company",
        label: "Company",
        type: "file",
        path: "src/content/company.yaml",
        operations: false,
        i18n: { scheme: "fields" },
        fields: fieldsOf(shapeOf(companySchema), { scheme: "fields", isNested: false }),
      },
    ],
  };
  // `no` is quoted, because YAML 1.1 reads it as false.
  const yaml = stringify(config, { aliasDuplicateObjects: false, lineWidth: 0, compat: "yaml-1.1" });
  return `# The forms of Pages CMS. \`npm run generate\` writes this file from src/schema: do not edit it.\n${yaml}`;
}
