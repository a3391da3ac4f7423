import english from "../../.generated/content.en.bin";
import norwegian from "../../.generated/content.no.bin";
import { oncePerLanguage } from "../../src/i18n/languages";
import { siteOf } from "../../src/site/site";

/** The site with every entry whole. The Worker's own `siteIn` has only the outline. */
export const wholeSiteIn = oncePerLanguage((language) =>
  siteOf(JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])), language),
);
