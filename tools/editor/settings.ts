import type { z } from "zod";
import { allLanguages } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";
import { collectionSchemas } from "../../src/schema/entries";
import { pageSchema } from "../../src/schema/pages";
import { fileSchemas, pageDefinitions } from "../content/definitions";
import { bodyFields } from "../content/formats/markdown";
import { mayLack, metaOf, objectsIn, shapeOf } from "../content/formats/shape";
import type { Source } from "../content/read";
import { extra, type Form } from "./browser/formats";
import { type Field, hasWords, row } from "./browser/values";
import { type Choices, fieldOf, inWords, markdownHint, uploadsTo } from "./fields";

// The editor's settings, which it checks as it starts: https://sveltiacms.app/en/docs/config-basics.

export type Company = z.output<typeof companySchema>;

/** Markdown is a file for each language, and `only` is the language of a lone one. */
type FormOf = (group: string, schema: z.ZodType, isMarkdown: boolean, only?: string) => Form;

type Listed = Pick<Source, "id" | "schema" | "file" | "onlyIn"> & { group: string };

const titleOf = (name: string, schema: z.ZodType): string => metaOf(shapeOf(schema)).title ?? inWords(name);

function without(schema: z.ZodType, [name = "", ...inner]: string[]): z.ZodType {
  const [object] = objectsIn(shapeOf(schema)) as [z.ZodObject];
  if (inner.length === 0) return object.omit({ [name]: true } as object);
  return object.extend({ [name]: without(object.shape[name], inner).optional() });
}

/** The text goes after the summary. An upload is saved with the entry, and only the text names it. */
function withBody(fields: Field[]): Field[] {
  const upload = { multiple: true, required: false, choose_url: false, i18n: "duplicate" } as const;
  const hint = (example: string): string => `Upload one here, and name it in the text: \`${example}\`.`;
  const photos = { label: "Pictures for the text", widget: "image", hint: hint("![What it shows](door.jpg)") };
  const files = { label: "Attachments for the text", widget: "file", hint: hint("[The report](report.pdf)") };
  return fields.toSpliced(
    fields.findIndex(({ name }) => name === "summary") + 1 || fields.length,
    0,
    { name: extra.body, label: "Text", widget: "text", i18n: true, required: false, hint: markdownHint },
    { name: extra.photos, ...photos, ...upload },
    { name: extra.files, ...files, ...upload, ...uploadsTo("files") },
    { name: extra.language, widget: "hidden", i18n: true, default: "{{locale}}" },
  );
}

function formsIn(languages: readonly string[], choices: Choices): FormOf {
  let count = 0;
  return (group, schema, isMarkdown, only) => {
    const wanted = only ? [only] : languages;
    const written = isMarkdown ? without(schema, bodyFields[group]?.split(".") ?? []) : schema;
    const whole = fieldOf(row.value, written, { choices, languages: wanted });
    const fields = whole.widget === "object" ? (whole.fields ?? []) : [{ ...whole, required: false }];
    const locales = hasWords(whole) ? wanted : wanted.slice(0, 1);
    return {
      // The editor takes no other ending for a format of `.md` files.
      format: `form-${count++}${isMarkdown ? "-frontmatter" : ""}`,
      fields: isMarkdown ? withBody(fields) : fields,
      i18n: { structure: isMarkdown ? "multiple_files" : "single_file", locales, default_locale: locales[0] },
    };
  };
}

/** These pages are in the folder with the others, but each has a form of its own. */
const mainPages = Object.keys(pageDefinitions).filter((id) => pageDefinitions[id]?.schema !== pageSchema);

const asMarkdown: Partial<Record<string, string>> = { pages: "Text pages", testimonials: "Interviews" };

/** The editor lists a folder's YAML and its Markdown apart. The less usual of the two is offered if a file is such. */
function foldersOf(group: string, schema: z.ZodType, sources: Source[], formOf: FormOf): object[] {
  const [body] = bodyFields[group]?.split(".") ?? [];
  const usual = body && !mayLack([schema], body) ? "md" : "yaml";
  const present = sources.filter((source) => source.group === group).map(({ file }) => file.replace(/.*\./, ""));
  const identifier = "title" in (schema as z.ZodObject).shape ? "title" : "name";
  const label = group === "pages" ? "Other pages" : titleOf(group, schema);
  return [...new Set([usual, ...present])].map((extension) => ({
    ...formOf(group, schema, extension === "md"),
    name: extension === usual ? group : `${group}-${extension}`,
    label: extension === usual ? label : (extension === "md" && asMarkdown[group]) || `${label} (${extension})`,
    label_singular: group === "people" ? "person" : group.replace(/s$/, ""),
    folder: `src/content/${group}`,
    extension,
    identifier_field: identifier,
    summary: `{{${identifier}}}{{draft | ternary(' (draft)', '')}}`,
    filter: group === "pages" ? { field: "slug", pattern: `^(?!(${mainPages.join("|")})$)` } : undefined,
    slug: { template: `{{${identifier}}}`, hint: "The last part of the page's address, in a-z, digits and dashes." },
    thumbnail: false,
  }));
}

const spelling = Object.entries({ en: "English words", no: "Norwegian words", names: "Names" }).map(([id, label]) => ({
  name: `spelling-${id}`,
  label: `Spelling: ${label}`,
  file: `src/content/spelling/${id}.txt`,
  format: "raw",
  fields: [{ name: "body", label, widget: "text", hint: "Correct words that the spell check lacks, one a line." }],
}));

export function settingsOf(company: Company, sources: Source[], choices: Choices): object {
  // In this order, whatever the file's: the first has the fields that a pair of Markdown files shares.
  const languages = allLanguages.filter((language) => company.languages.includes(language));
  const formOf = formsIn(languages, choices);
  const fileOf = ({ group, id, schema, file, onlyIn }: Listed) => ({
    name: id,
    label: group === "pages" || group === id ? titleOf(id, schema) : `${inWords(group)}: ${id}`,
    file: file.replace(/\w+\.md$/, "{{locale}}.md"),
    ...formOf(group, schema, file.endsWith(".md"), onlyIn),
  });

  const main = mainPages.flatMap((name) => sources.filter(({ group, id }) => group === "pages" && id === name));
  // In a folder, the editor cannot save an entry that lacks the first language.
  const lone = sources.filter(({ onlyIn }) => onlyIn && onlyIn !== languages[0]);
  const settings = Object.entries(fileSchemas).map(
    ([id, schema]) =>
      sources.find(({ group }) => group === id) ?? { group: id, id, schema, file: `src/content/${id}.yaml` },
  );
  const collections = [
    { name: "main", label: "Main pages", i18n: true, files: main.map(fileOf) },
    ...Object.entries({ pages: pageSchema, ...collectionSchemas }).flatMap(([group, schema]) =>
      foldersOf(group, schema, sources, formOf),
    ),
    ...(lone.length > 0 ? [{ name: "lone", label: "Not translated", i18n: true, files: lone.map(fileOf) }] : []),
    { divider: true },
    { name: "settings", label: "Settings", i18n: true, files: [...settings.map(fileOf), ...spelling] },
  ];

  return {
    load_config_file: false,
    app_title: company.name,
    backend: {
      name: "github",
      // `npm run dev` saves to the working tree, and needs none.
      repo: company.repository ?? "this/project",
      base_url: company.signInService,
      auth_methods: company.signInService ? ["oauth", "token"] : ["token"],
    },
    publish_mode: "editorial_workflow",
    media_folder: "src/content/photos",
    media_libraries: { default: { config: { slugify_filename: true } }, stock_assets: false },
    asset_collections: [
      { name: "logo", label: "Logo and icon", ...uploadsTo("") },
      { name: "drawings", label: "Drawings", ...uploadsTo("drawings") },
    ],
    slug: { encoding: "ascii", clean_accents: true },
    editor: { preview: false },
    i18n: { structure: "single_file", locales: languages },
    collections,
  };
}
