import { featureFiles, featurePages } from "../../src/features/schemas";
import { coreFiles } from "../../src/schema/files";
import type { PageDefinition } from "../../src/schema/page-definition";
import { corePages } from "../../src/schema/pages";

export const pageDefinitions: Record<string, PageDefinition> = { ...corePages, ...featurePages };

export const fileSchemas = { ...coreFiles, ...featureFiles };
