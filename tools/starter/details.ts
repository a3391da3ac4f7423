import { z } from "zod";
import { cleanText } from "../../src/enquiries/fields";
import { asLanguage } from "../../src/i18n/languages";
import { companySchema } from "../../src/schema/company";
import { plainMessages } from "../content/formats/schema-problems";

const longest = 100;

// The content reads a name in braces as a placeholder.
const words = z.string().regex(/^[^{}]*[\p{L}\d][^{}]*$/u, "needs a letter or a digit, and cannot hold { or }");

const notADomain = "must be the site's domain alone, such as example.no";

/** People paste it with and without https:// and a slash. Gives the origin. */
const domain = z
  .string()
  .transform((typed) => URL.parse(`https://${typed.replace(/^https?:\/\//i, "")}`))
  .refine((url) => url?.href === `${url?.origin}/` && /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(url.host), notADomain)
  .transform((url) => url?.origin ?? "");

/** `no`, `nb`, `en, no` or `[en,no]`. Gives the codes with commas between. */
const languages = z
  .string()
  .transform(
    (typed) =>
      typed
        .toLowerCase()
        .replaceAll("nb", "no")
        .match(/\p{L}+/gu) ?? [],
  )
  .refine((codes) => codes.length > 0 && codes.every(asLanguage), "must be no, en or en,no")
  .transform((codes) => [...new Set(codes)].sort().join());

export const questions = {
  name: { ask: "The firm's name", schema: words },
  city: { ask: "Its city", schema: words },
  email: { ask: "The email address to show", schema: companySchema.shape.email },
  phone: { ask: "The phone number, with its country code", schema: companySchema.shape.phone },
  domain: { ask: "The site's domain", schema: domain },
  languages: { ask: "Its languages: no, en or en,no", schema: languages, usual: "en,no" },
};

export type Details = Record<keyof typeof questions, string>;

export function readAnswer(name: keyof Details, typed: string): { value?: string; mistake?: string } {
  if (typed.length > longest) return { mistake: `is over ${longest} characters` };
  const tidied = cleanText(typed).replace(/\s+/g, " ").normalize();
  const { data, error } = questions[name].schema.safeParse(tidied, { error: plainMessages });
  return error ? { mistake: error.issues[0]?.message ?? "" } : { value: data };
}
