import { readFileSync } from "node:fs";
import { languages, perLanguage } from "../../src/i18n/languages";
import { stringsIn } from "../../src/i18n/strings";
import { localPath } from "../../src/site/paths";
import { routesOf } from "../../src/site/routes";
import { literal, openDatabase } from "../../tools/enquiries/database";
import { inSite } from "../../tools/paths";
import { serverFolder } from "../../tools/test/browser-config";

/** What the build made of each language: content, routes, strings and addresses. */
export const sites = perLanguage((language) => {
  const content = JSON.parse(readFileSync(inSite(`.generated/content.${language}.bin`), "utf8"));
  return {
    ...content,
    language,
    routes: routesOf(content),
    t: stringsIn(language),
    to: (address) => localPath(address, language),
  };
});

export const eachSite = languages.map((language) => sites[language]);

/** Reads through wrangler, as an operator does. */
export async function storedFor(email, table = "contact_submissions") {
  const [rows] = await openDatabase(false, serverFolder).run(`SELECT * FROM ${table} WHERE email = ${literal(email)}`);
  return rows;
}
