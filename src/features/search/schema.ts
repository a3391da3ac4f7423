import { z } from "zod";
import { perLanguage } from "../../i18n/languages";
import { page } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";

const byPhrase = z.record(z.string(), z.string().trim().min(1, "is empty")).optional();

/** For search. From a phrase of the site to what visitors type instead, separated by commas. */
export const synonymsSchema = z.strictObject(perLanguage(() => byPhrase));

export const searchPage = {
  schema: page,
  path: "/search",
  reads: { q: 1000, page: 10, in: 10 },
  unlisted: true,
  searches: true,
} satisfies PageDefinition;
