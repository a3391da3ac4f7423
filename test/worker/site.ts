import english from "../../.generated/content.en.bin";
import norwegian from "../../.generated/content.no.bin";
import { oncePerLanguage } from "../../src/i18n/languages";
import { routesOf } from "../../src/site/routes";
import { outlineIn, siteOf } from "../../src/site/site";

/** The first section of a type on a page. */
export const sectionOn = ({ sections }, type) => sections.find((section) => section.type === type);

/** The site with every entry whole. The Worker's own `siteIn` has only the outline. */
export const wholeSiteIn = oncePerLanguage((language) => {
  const content = JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language]));
  const routes = routesOf(content);
  const site = siteOf({ ...outlineIn(language), routes }, language, content.pages);
  return { ...site, ...content, routes: site.routes };
});
