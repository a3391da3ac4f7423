import { readFileSync } from "node:fs";
import { perLanguage } from "../../src/i18n/languages";
import { stringsIn } from "../../src/i18n/strings";
import { localPath } from "../../src/site/paths";
import { routesOf } from "../../src/site/routes";
import { inSite } from "../../tools/paths";
import { serverFolder } from "../tools/browser-config";
import { storedRows } from "../tools/stored-rows";

/** What the build made of each language: content, routes, strings and addresses. */
export const sites = perLanguage((language) => {
  const content = JSON.parse(readFileSync(inSite(`.generated/content.${language}.bin`), "utf8"));
  return {
    ...content,
    language,
    jobs: content.jobs.filter(({ closesAt = Infinity }) => closesAt > Date.now()),
    routes: routesOf(content),
    t: stringsIn(language),
    to: (address) => (content.company.languages.length > 1 ? localPath(address, language) : address),
  };
});

export const eachSite = sites.en.company.languages.map((language) => sites[language]);

export async function storedFor(email, table = "contact_submissions") {
  return (await storedRows(serverFolder, table)).filter((row) => row.email === email);
}
