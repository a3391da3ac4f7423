import path from "node:path";
import type { CmsConfig } from "@sveltia/cms";
import type { z } from "zod";
import { languages as allLanguages } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";
import { collectionSchemas } from "../../src/schema/entries";
import { definitionOf, fileSchemas, pageDefinitions } from "../content/definitions";
import { bodyFields } from "../content/formats/markdown";
import { metaOf, shapeAtPath, shapeOf } from "../content/formats/shape";
import type { Source } from "../content/read";
import { extra, type Form } from "./browser/formats";
import { type Field, hasWords, row } from "./browser/values";
import { type Choices, fieldOf, inWords, markdownHint, uploadsTo } from "./fields";

// The editor's settings: https://sveltiacms.app/en/docs/config-basics.

export interface Settings {
  config: CmsConfig;
  forms: Form[];
}

export type Company = z.output<typeof companySchema>;

/** The form of a file or folder, as the editor's settings describe it. */
type Describe = (name: string, schema: z.ZodType, extension: string, only?: string) => object;

/** The first of a folder's two endings is always offered, and the other if a file has it. */
function extensionsOf(group: string, schema: z.ZodType, sources: Source[]): string[] {
  const body = bodyFields[group];
  const needsBody = body && !shapeAtPath(schema, body.split(".").slice(0, 1)).some(mayBeAbsent);
  const present = sources.filter((source) => source.group === group).map(({ file }) => extensionOf(file));
  return [...new Set([needsBody ? "md" : "yaml", ...present])];
}

const mayBeAbsent = (schema: z.core.$ZodType): boolean => schema._zod.optin !== undefined;

const extensionOf = (file: string): string => path.extname(file).slice(1);

function without(fields: Field[], [name, ...inner]: string[]): Field[] {
  return fields.flatMap((field) => {
    if (field.name !== name) return field;
    return inner.length > 0 ? { ...field, fields: without(field.fields ?? [], inner) } : [];
  });
}

/** The text goes after the summary. An upload is saved with the entry, and only the text names it. */
function withBody(fields: Field[]): Field[] {
  const upload = { multiple: true, required: false, choose_url: false };
  const body = [
    { name: extra.body, label: "Text", widget: "text", i18n: true, required: false, hint: markdownHint },
    {
      name: "_photos",
      label: "Pictures for the text",
      widget: "image",
      hint: "Upload one here, and name it in the text: `![What it shows](door.jpg)`.",
      ...upload,
    },
    {
      name: "_files",
      label: "Attachments for the text",
      widget: "file",
      hint: "Upload one here, and name it in the text: `[The report](report.pdf)`.",
      ...upload,
      ...uploadsTo("files"),
    },
    { name: extra.language, widget: "hidden", i18n: true, default: "{{locale}}" },
  ] satisfies Field[];
  return fields.toSpliced(fields.findIndex(({ name }) => name === "summary") + 1 || fields.length, 0, ...body);
}

function folderOf(group: string, schema: z.ZodType, extension: string, isFirst: boolean, describe: Describe): object {
  const { title = inWords(group) } = metaOf(shapeOf(schema));
  const isPages = group === "pages";
  const identifier = shapeAtPath(schema, ["title"]).length > 0 ? "title" : "name";
  return {
    ...describe(group, schema, extension),
    name: isFirst ? group : `${group}-${extension}`,
    label: isFirst ? title : `${title} (${extension === "md" ? "Markdown" : extension})`,
    label_singular: group === "people" ? "person" : group.replace(/s$/, ""),
    folder: `src/content/${group}`,
    extension,
    identifier_field: identifier,
    summary: `${isPages ? "{{slug}}: " : ""}{{${identifier}}}{{draft | ternary(' (draft)', '')}}`,
    // The pages that have a form of their own are in the same folder.
    filter: isPages ? { field: "slug", pattern: `^(?!(${Object.keys(pageDefinitions).join("|")})$)` } : undefined,
    slug: { template: `{{${identifier}}}`, hint: "The last part of the page's address, in a-z, digits and dashes." },
    thumbnail: false,
  };
}

function backendOf({ repository, signInService }: Company): object {
  return {
    name: "github",
    // `npm run dev` saves to the working tree, and needs none.
    repo: repository ?? "this/project",
    base_url: signInService,
    auth_methods: signInService ? ["oauth", "token"] : ["token"],
  };
}

const spellingLists = { en: "English words", no: "Norwegian words", names: "Names" };

export function settingsOf(company: Company, sources: Source[], choices: Choices): Settings {
  const languages: readonly string[] = allLanguages;
  const forms: Form[] = [];

  const describe: Describe = (name, schema, extension, only) => {
    const whole = fieldOf(row.value, schema, { choices, firstLanguage: only ?? languages[0] ?? "" });
    const all = whole.widget === "object" ? (whole.fields ?? []) : [whole];
    const isMarkdown = extension === "md";
    const fields = isMarkdown ? without(all, bodyFields[name]?.split(".") ?? []) : all;
    const locales = only ? [only] : languages.slice(0, hasWords(whole) ? undefined : 1);
    // The editor takes no other ending for a format of `.md` files.
    const format = `form-${forms.length}${isMarkdown ? "-frontmatter" : ""}`;
    forms.push({ format, extension, languages: locales, fields });
    const i18n = { structure: isMarkdown ? "multiple_files" : "single_file", locales, default_locale: locales[0] };
    return { format, fields: isMarkdown ? withBody(fields) : fields, i18n };
  };

  const fileOf = (name: string, schema: z.ZodType, folder = ""): object => {
    const file = sources.find((source) => source.schema === schema && source.id === name)?.file;
    return {
      name,
      label: metaOf(shapeOf(schema)).title ?? inWords(name),
      file: file ?? `src/content/${folder}${name}.yaml`,
      ...describe(name, schema, "yaml"),
    };
  };

  const folders = Object.entries({ pages: definitionOf("").schema, ...collectionSchemas }).flatMap(([group, schema]) =>
    extensionsOf(group, schema, sources).map((extension, at) => folderOf(group, schema, extension, at === 0, describe)),
  );
  const typedPages = sources
    .filter(({ group, id }) => group === "pages" && Object.hasOwn(pageDefinitions, id))
    .map(({ id, schema }) => fileOf(id, schema, "pages/"));
  // In a folder, the editor cannot save an entry that lacks the first language.
  const lone = sources
    .filter(({ onlyIn }) => onlyIn && onlyIn !== languages[0])
    .map(({ group, id, schema, file, onlyIn }) => ({
      name: `${group}-${id}`,
      label: `${inWords(group)}: ${id}`,
      file,
      ...describe(group, schema, "md", onlyIn),
    }));
  const spelling = Object.entries(spellingLists).map(([name, label]) => ({
    name,
    label,
    file: `src/content/spelling/${name}.txt`,
    format: "raw",
    fields: [
      { name: "body", label, widget: "text", hint: "Correct words that the spell check lacks, one on each line." },
    ],
  }));
  const files = [
    { name: "tools", label: "Special pages", files: typedPages },
    { name: "lone", label: "In one language", files: lone },
    {
      name: "site",
      label: "Settings",
      files: Object.entries(fileSchemas).map(([name, schema]) => fileOf(name, schema)),
    },
    { name: "spelling", label: "Spelling", files: spelling },
  ].filter((collection) => collection.files.length > 0);

  const config = {
    load_config_file: false,
    app_title: company.name,
    backend: backendOf(company),
    publish_mode: "editorial_workflow",
    media_folder: "src/content/photos",
    media_libraries: { default: { config: { slugify_filename: true } }, stock_assets: false },
    slug: { encoding: "ascii", clean_accents: true },
    editor: { preview: false },
    i18n: { structure: "single_file", locales: languages },
    collections: [...folders, { divider: true }, ...files.map((collection) => ({ ...collection, i18n: true }))],
  };
  // The editor checks them as it starts.
  return { config: config as CmsConfig, forms };
}
