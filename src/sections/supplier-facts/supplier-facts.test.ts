import { expect, test } from "vitest";
import { send } from "../../../test/worker/client";
import { languages } from "../../i18n/languages";
import { stringsIn } from "../../i18n/strings";
import { siteIn } from "../../site/site";

test.each(languages)(
  "in %s there is a row for each fact that the company file states, and no other",
  async (language) => {
    const { company, to } = siteIn(language);
    const { supplier } = stringsIn(language);
    const { text: page } = await send(to("/supplier-facts"));
    const stated = company.supplierFacts ?? {};
    const always = ["legalName", "organisationNumber", "companyForm", "founded", "registration", "address"];

    const sheet = page.slice(page.indexOf("<main"), page.indexOf('id="contact"'));
    const labels = [...sheet.matchAll(/<dt[^>]*>([^<]*)/g)].map(([, label]) => label);
    expect(labels.sort()).toEqual([...always, ...Object.keys(stated)].map((name) => supplier[name]()).sort());
    expect(sheet).toContain(company.organisationNumber);
    for (const { text } of Object.values(stated)) if (text) expect(sheet).toContain(text.html);
  },
);
