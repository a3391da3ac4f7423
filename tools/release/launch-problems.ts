import { addressesIn } from "../../src/alerts/addresses";
import { isEmail } from "../../src/enquiries/fields";
import { unfinishedIn } from "../content/check-entries";
import { fieldsIn, fieldsWhere } from "../content/fields-in";
import { metaOf } from "../content/formats/shape";
import { type Problem, problemIn } from "../content/problems";
import type { Source } from "../content/read";

export const placeholderDomain = /(^|[./@])example(\.(com|org|net))?$/;

/** The values that the site ships with, wherever they still stand in the company file. */
const placeholders: [field: RegExp, value: RegExp][] = [
  [/^(name|legalName)$/, /^Varde( AS)?$/],
  [/^(origin|email|securityEmail)$/, placeholderDomain],
  [/phone$/, /^\+47 ?68 ?05/],
  [/^organisationNumber$/, /^[0 ]+$/],
  [/^address\.street$/, /^Eksempel/],
  [/^social\./, /^https:\/\/[^/]+\/?$/],
];

function placeholdersIn({ locate, value }: Source): Problem[] {
  return fieldsIn(value)
    .filter(
      ({ field, value: text }) =>
        typeof text === "string" && placeholders.some(([name, shape]) => name.test(field) && shape.test(text)),
    )
    .map(({ field, value: text }) => ({ ...locate(field), field, message: `"${text}" is a placeholder` }));
}

function claimsWithoutEvidence(source: Source): Problem[] {
  return fieldsWhere(source, (shape) => metaOf(shape).isEvidence)
    .filter(({ value }) => String(value).trim() === "")
    .map(({ field }) => problemIn(source, field, "a claim without evidence"));
}

/** The site only stores a sign-up. Somebody must get it to the provider, which sends the mail that the page promises. */
function newsletterWithoutDelivery(source: Source): Problem[] {
  const { provider, delivery } = Object(source.value.newsletter);
  if (!provider || delivery) return [];
  const message =
    "how do sign-ups reach the provider? Write delivery: webhook if LEAD_WEBHOOK_URL passes them on, or delivery: export if you import `enquiries export --subscribers`";
  return [problemIn(source, "newsletter.provider", message)];
}

function mailProblems(vars: Record<string, unknown>): Problem[] {
  const problem = (name: string, message: string): Problem => ({
    file: "wrangler.toml",
    field: `vars.${name}`,
    message,
  });
  const addressesOf = (name: string): string[] => addressesIn(String(vars[name] ?? ""));
  return [
    ...(addressesOf("MAIL_TO").length > 0 ? [] : [problem("MAIL_TO", "no recipient, so nobody hears of an enquiry")]),
    ...(String(vars.MAIL_FROM).includes("@") ? [] : [problem("MAIL_FROM", "no sender for the mail to the firm")]),
    ...["MAIL_TO", "MAIL_ON_CALL", "MAIL_JOBS"].flatMap((name) =>
      addressesOf(name).flatMap((address) => (isEmail(address) ? [] : problem(name, `"${address}" is no address`))),
    ),
  ];
}

/** All that would make the site untrue, or keep enquiries from the firm. `vars` are those of wrangler.toml. */
export function launchProblems(sources: Source[], vars: Record<string, unknown>): Problem[] {
  return [
    ...sources.filter(({ group }) => group === "company").flatMap(placeholdersIn),
    ...sources.flatMap(claimsWithoutEvidence),
    ...unfinishedIn(sources),
    ...sources.flatMap(newsletterWithoutDelivery),
    ...mailProblems(vars),
  ];
}
