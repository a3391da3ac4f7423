import { type LanguageTools, toolsIn, useLanguage } from "../i18n/language-provider";
import { oncePerLanguage } from "../i18n/languages";
import { type Site, siteIn } from "../site/site";

export interface PageTools extends LanguageTools {
  site: Site;
  to: Site["to"];
}

export const pageToolsIn = oncePerLanguage(
  (language): PageTools => ({ ...toolsIn(language), site: siteIn(language), to: siteIn(language).to }),
);

/** The content, strings, formats and addresses of the page's language. */
export function useSite(): PageTools {
  return pageToolsIn(useLanguage().language);
}
