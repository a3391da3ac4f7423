import { html } from "hono/html";
import type { Language } from "../../i18n/languages";
import { stringsIn } from "../../i18n/strings";
import type { Company } from "../../schema/resolved";
import { localPath, phoneHref } from "../../site/paths";
import { siteIn } from "../../site/site";
import { documentEnd, documentStart } from "./document";

/** The content may be the very thing that failed. */
function companyIfReadable(language: Language): Company | undefined {
  try {
    return siteIn(language).company;
  } catch {
    return undefined;
  }
}

/** The body of a page that could not be rendered. It uses no React, which may be what failed. */
export function failureBody(language: Language): string {
  const t = stringsIn(language);
  const company = companyIfReadable(language);
  const contacts =
    company &&
    html`<p class="actions"><a href="${phoneHref(company.phone)}">${company.phone}</a><a href="mailto:${company.email}">${company.email}</a></p>`;
  return html`<main class="column grid justify-items-start gap-6 py-24">
    <h1 class="text-title">${t.common.error()}</h1>
    <p>${t.common.errorDesc()}</p>
    ${contacts}
    <a class="button-primary" href="${localPath("/", language)}">${t.common.toHome()}</a>
  </main>`.toString();
}

export function failurePage(language: Language): string {
  return documentStart(language, stringsIn(language).common.error()) + failureBody(language) + documentEnd;
}
