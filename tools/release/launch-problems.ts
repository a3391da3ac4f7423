import { fieldsIn } from "../content/fields-in";
import type { Problem } from "../content/problems";
import type { Source } from "../content/read";
import { todo } from "../content/templates";

/** The values that the site ships with, wherever they still stand in the company file. */
const placeholders: [field: RegExp, value: RegExp][] = [
  [/^(name|legalName)$/, /^Varde( AS)?$/],
  [/^(origin|email|securityEmail)$/, /[./@]example(\.(com|org|net))?$/],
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

function claimsWithoutEvidence({ locate, value }: Source): Problem[] {
  return fieldsIn(value)
    .filter(({ field, value: text }) => /(^|\.)evidence$/.test(field) && String(text).trim() === "")
    .map(({ field }) => ({ ...locate(field), field, message: "a claim without evidence" }));
}

function templateTextIn({ locate, value }: Source): Problem[] {
  return fieldsIn(value)
    .filter(({ value: text }) => typeof text === "string" && text.startsWith(`${todo} `))
    .map(({ field }) => ({ ...locate(field), field, message: `still starts with ${todo}` }));
}

/** All that makes the site untrue, or the firm deaf to it. `vars` are those of wrangler.toml. */
export function launchProblems(sources: Source[], vars: Record<string, unknown>): Problem[] {
  const mail = Object.entries({
    MAIL_TO: "no mail recipient, so nobody hears of an enquiry",
    MAIL_FROM: "no sender for the mail to the firm",
  })
    .filter(([name]) => !String(vars[name] ?? "").includes("@"))
    .map(([name, message]) => ({ file: "wrangler.toml", field: `vars.${name}`, message }));
  return [
    ...sources.filter(({ group }) => group === "company").flatMap(placeholdersIn),
    ...sources.flatMap(claimsWithoutEvidence),
    ...sources.flatMap(templateTextIn),
    ...mail,
  ];
}
