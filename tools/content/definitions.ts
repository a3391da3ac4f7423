import { featureFiles, featurePages } from "../../src/features/schemas";
import { coreFiles } from "../../src/schema/files";
import type { PageDefinition } from "../../src/schema/page-definition";
import { corePages } from "../../src/schema/pages";
import { textPage } from "../../src/schema/text-page";

export const pageDefinitions: Record<string, PageDefinition> = { ...corePages, ...featurePages };

export const fileSchemas = { ...coreFiles, ...featureFiles };

/** Of a file in `src/content/pages`. One that has no layout of its own is a text page. */
export const definitionOf = (name: string): PageDefinition =>
  (Object.hasOwn(pageDefinitions, name) && pageDefinitions[name]) || { schema: textPage, path: `/${name}` };
