import type { z } from "zod";
import { retention } from "../../src/enquiries/retention";
import type { Language } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";

export type Placeholders = Record<string, string | number>;

/** The names that any text can hold in braces, such as `{firm}`. */
export function placeholdersOf(company: z.output<typeof companySchema>, language: Language): Placeholders {
  const { street, postalCode, city } = company.address;
  const { evidence: _, ...promises } = company.promises;
  const unbroken = (number: string): string => number.replaceAll(" ", "\u00a0");
  return {
    firm: company.name,
    legalName: company.legalName,
    tagline: company.tagline[language],
    organisationNumber: company.organisationNumber,
    address: `${street}, ${postalCode} ${city}`,
    email: company.email,
    securityEmail: company.securityEmail,
    phone: unbroken(company.phone),
    incidentPhone: unbroken(company.incidentLine.phone),
    phoneHours: company.support.phoneHours[language],
    incidentHours: company.incidentLine.hours[language],
    ...Object.fromEntries(Object.entries(promises).map(([name, span]) => [name, span[language]])),
    ...retention,
  };
}

/** Fills in the names that are known. `${name}` and `{{name}}` belong to somebody's template, and stay. */
export const fillIn = (text: string, placeholders: Placeholders): string =>
  text.replace(/(?<![${])\{(\w+)\}/g, (typed, name) =>
    Object.hasOwn(placeholders, name) ? `${placeholders[name]}` : typed,
  );
