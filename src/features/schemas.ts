import type { LanguageTools } from "../i18n/language-provider";
import type { Table } from "../schema/resolved";
import type { Route } from "../site/routes";
import { brandKitPage } from "./brand-kit/schema";
import { incidentPage } from "./clock/schema";
import { estimatePage, testDays } from "./estimate/schema";
import { checkPage } from "./nis2-check/schema";
import { prepareSearch } from "./search/prepare";
import { searchPage, synonymsSchema } from "./search/schema";

// The build's table of features.

/** Each key is a file of `src/content/pages`. Without that file, the feature is off. */
export const featurePages = {
  incident: incidentPage,
  "compliance-check": checkPage,
  estimate: estimatePage,
  "brand-assets": brandKitPage,
  search: searchPage,
};

/** Each key is a file at the top of `src/content`. */
export const featureFiles = { synonyms: synonymsSchema };

/** What a feature prepares for the Worker, written as a private file under its key, once for each language. */
export const featureData = { search: prepareSearch };

/** The table that a feature's page lends to a `table` section. */
export const featureTables = (route: Route | undefined, tools: LanguageTools): Table | undefined =>
  route?.kind === "estimate" ? testDays(route.entry, tools) : undefined;

type FeaturePages = typeof featurePages;

declare module "../schema/resolved" {
  interface PageDefinitions extends FeaturePages {}
}
