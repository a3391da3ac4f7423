import { z } from "zod";
import { cleanEmail, cleanLink, cleanText, type FieldProblem, honeypotName, isEmail, isLink } from "./fields";

// A problem is named here, and put into the visitor's language when the post is refused.
const problem = (name: FieldProblem): { error: FieldProblem; abort: true } => ({ error: name, abort: true });

const optional = (limit: number): z.ZodString => z.string().max(limit, problem("tooLong"));
const required = (limit: number): z.ZodString => optional(limit).min(1, problem("missing"));

/** Text is cleaned before its rules apply. Leaving a field out, or sending null, is the same as leaving it empty. */
const typed = (rules: z.ZodString, clean = cleanText): z.ZodType<string> =>
  z
    .string()
    .nullish()
    .transform((text) => clean(text ?? ""))
    .pipe(rules);

// Not `z.email()`, which refuses post@blåbær.no.
const email = typed(required(254).refine(isEmail, problem("malformed")), cleanEmail);

// How programs spell a box that is not ticked.
const unticked = /^(false|no?|nei|off|0|null|none|undefined)?$/i;

const honeypot = z
  .unknown()
  .optional()
  .transform((value) => (typeof value === "string" ? !unticked.test(value.trim()) : !!value));

export const enquirySchema = z.object({
  firstName: typed(required(100)),
  lastName: typed(required(100)),
  email,
  phone: typed(optional(40)),
  company: typed(optional(200)),
  link: typed(
    optional(2000).refine((link) => link === "" || isLink(link), problem("malformed")),
    cleanLink,
  ),
  message: typed(required(10_000)),
  // The form fills these in, so junk in them is dropped and never costs a visitor the enquiry.
  topic: z.string().trim().toLowerCase().catch("general"),
  sourcePage: z
    .string()
    .regex(/^\/[\w\-./#?=&%]{0,199}$/)
    .nullable()
    .catch(null),
  [honeypotName]: honeypot,
});

export const subscriptionSchema = z.object({ email, [honeypotName]: honeypot });
