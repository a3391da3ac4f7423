import type { z } from "zod";
import { retention } from "../../src/enquiries/retention";
import type { Language } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";
import { addressLine } from "../../src/site/address";
import { firmSlugOf } from "./slug";

/** A name has no value when the company file leaves its field out. */
export type Placeholders = Record<string, string | number | undefined>;

/** The names that any text can hold in braces, such as `{firm}`. */
export function placeholdersOf(company: z.output<typeof companySchema>, language: Language): Placeholders {
  const { evidence: _, ...promises } = company.promises;
  const unbroken = (number: string): string => number.replaceAll(" ", "\u00a0");
  return {
    firm: company.name,
    slug: firmSlugOf(company.name),
    city: company.address.city,
    legalName: company.legalName,
    tagline: company.tagline[language],
    organisationNumber: company.organisationNumber,
    address: addressLine(company.address),
    email: company.email,
    securityEmail: company.securityEmail ?? company.email,
    phone: unbroken(company.phone),
    incidentPhone: company.incidentLine && unbroken(company.incidentLine.phone),
    phoneHours: company.support?.phoneHours[language],
    incidentHours: company.incidentLine?.hours[language],
    ...Object.fromEntries(Object.entries(promises).map(([name, span]) => [name, span[language]])),
    ...retention,
  };
}

/** Fills in the names that are known. `${name}` and `{{name}}` belong to somebody's template, and stay. */
export const fillIn = (text: string, placeholders: Placeholders): string =>
  text.replace(/(?<![${])\{(\w+)\}/g, (typed, name) => {
    if (!Object.hasOwn(placeholders, name)) return typed;
    if (placeholders[name] === undefined)
      throw new Error(`holds ${typed}, which the company file does not give. Reword the text, or add it there`);
    return `${placeholders[name]}`;
  });
