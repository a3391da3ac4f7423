import { z } from "zod";
import { fieldMessagesIn } from "../i18n/field-messages";
import { type Language, oncePerLanguage } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { cleanField, type FieldName, honeypotName, problemWith } from "./fields";

/** Leaving a field out, or sending null, is the same as leaving it empty. */
function typedField(name: FieldName, language: Language): z.ZodType<string> {
  const t = stringsIn(language);
  return z
    .string({ error: () => t.problems.notText({ field: t.contact[name]() }) })
    .nullish()
    .transform((typed, context) => {
      const text = cleanField(name, typed ?? "");
      const problem = problemWith(name, text);
      if (problem) context.addIssue(fieldMessagesIn(language)[name][problem] ?? problem);
      return text;
    });
}

// The form fills these in, so junk in them is dropped and never costs a visitor the enquiry.
const topic = z.string().trim().toLowerCase().catch("general");
const sourcePage = z
  .string()
  .regex(/^\/[\w\-./#?=&%]{0,199}$/)
  .nullable()
  .catch(null);
const honeypot = z
  .unknown()
  .optional()
  .transform((value) => !!value && !["false", "0", "off"].includes(value as string));

export const enquirySchemaIn = oncePerLanguage((language) =>
  z.object({
    firstName: typedField("firstName", language),
    lastName: typedField("lastName", language),
    email: typedField("email", language),
    phone: typedField("phone", language),
    company: typedField("company", language),
    message: typedField("message", language),
    topic,
    sourcePage,
    [honeypotName]: honeypot,
  }),
);

export type EnquiryInput = z.output<ReturnType<typeof enquirySchemaIn>>;

export const subscriptionSchemaIn = oncePerLanguage((language) =>
  z.object({ email: typedField("email", language), [honeypotName]: honeypot }),
);
