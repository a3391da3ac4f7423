import { z } from "zod";
import { languageDetails, perLanguage } from "../../i18n/languages";
import { labelled, typedPageSchema } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";

const typed = labelled(z.string().trim().min(1, "is empty"), "What visitors type instead", "With commas between.");

const byPhrase = z.record(labelled(z.string(), "A phrase of the site"), typed).optional();

export const synonymsSchema = labelled(
  z.strictObject(perLanguage((language) => labelled(byPhrase, languageDetails[language].name))),
  "Synonyms for the search",
);

export const searchPage = {
  schema: typedPageSchema,
  path: "/search",
  reads: { q: 1000, page: 10, in: 10 },
  unlisted: true,
  searches: true,
} satisfies PageDefinition;
