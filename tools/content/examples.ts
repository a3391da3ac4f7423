import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { z } from "zod";
import { languages, perLanguage } from "../../src/i18n/languages";
import { pageSchema } from "../../src/schema/pages";
import { sectionSchema } from "../../src/sections/schemas";
import { galleryPath } from "../../src/site/paths";
import { inProject } from "../paths";
import type { Source } from "./read";

interface Example {
  type: string;
  schema: z.ZodObject;
  /** As an item of `sections`. */
  yaml: string;
}

/** The example in each type's folder. */
export const examples = (): Example[] =>
  sectionSchema.options.map((schema) => {
    const type = schema.shape.type.value;
    const text = readFileSync(inProject("src/sections", type, "example.yaml"), "utf8");
    return { type, schema, yaml: text.trimEnd().replace(/^/gm, "  ").replace(" ", "-") };
  });

/** For `npm run dev`: a page that shows each example, and then its YAML. */
export function gallery(): Source {
  const both = (text: string): object => perLanguage(() => text);
  const sections = examples().flatMap(({ type, schema, yaml }) => [
    ...parse(yaml),
    {
      type: "text",
      id: `${type}-yaml`,
      eyebrow: both(type),
      tone: "dark",
      body: both(`${schema.description}\n\n\`\`\`yaml\n${yaml}\n\`\`\``),
    },
  ]);
  const title = both("Every type of section");
  const file = "src/sections";
  return {
    group: "pages",
    id: galleryPath.slice(1),
    schema: pageSchema,
    file,
    files: [],
    broken: false,
    languages,
    value: pageSchema.parse({ title, summary: title, unlisted: true, sections }),
    locate: () => ({ file }),
  };
}
