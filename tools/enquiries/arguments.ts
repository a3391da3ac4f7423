// Each of these reads what was typed for one kind of argument, or says in one line what is wrong with it.
import { DateTime } from "luxon";
import { type Status, statuses } from "../../src/db/statuses";
import { longestNote, oneLine, shortened } from "../../src/enquiries/details";
import { cleanEmail, type FieldName, problemWith } from "../../src/enquiries/fields";
import { readReference } from "../../src/enquiries/reference";
import { asLanguage, type Language, languages } from "../../src/i18n/languages";
import { osloZone } from "../../src/i18n/oslo-time";
import { CommandError } from "../command";

const longestSearch = 200;
const longestList = 100_000;

export const quoted = (typed: string): string => `"${shortened(typed, 80)}"`;

/** `firstName` is `--first-name`. */
export const flagOf = (field: FieldName): string => `--${field.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

export function referenceFrom(typed: string): string {
  const reference = readReference(typed);
  if (!reference) throw new CommandError(`${quoted(typed)} is no reference. One looks like KTR-4829.`);
  return reference;
}

/** Checked as the form checks it, so that a slip cannot pass for "nothing is stored". */
export function emailFrom(typed: string): string {
  const email = cleanEmail(typed);
  if (problemWith("email", email)) throw new CommandError(`${quoted(typed)} is no e-mail address.`);
  return email;
}

export function statusFrom(typed: string): Status {
  const status = statuses.find((known) => known === oneLine(typed).toLowerCase());
  if (!status) throw new CommandError(`${quoted(typed)} is no status. There are: ${statuses.join(", ")}.`);
  return status;
}

export const statusesFrom = (typed: string): Status[] =>
  typed.toLowerCase() === "all" ? [...statuses] : typed.split(",").map(statusFrom);

export function topicFrom(typed: string): string {
  const topic = oneLine(typed).toLowerCase();
  if (!/^[a-z0-9-]{1,60}$/.test(topic)) throw new CommandError("--topic takes an id, such as general.");
  return topic;
}

export function languageFrom(typed: string): Language {
  const language = asLanguage(oneLine(typed).toLowerCase());
  if (!language) throw new CommandError(`--language takes ${languages.join(" or ")}.`);
  return language;
}

export function sinceFrom(typed: string): string {
  const text = oneLine(typed);
  const days = /^(\d{1,5})d$/i.exec(text)?.[1];
  if (days) return new Date(Date.now() - Number(days) * 86_400_000).toISOString();
  const time = /^\d{4}-/.test(text)
    ? DateTime.fromISO(text.replace(" ", "T"), { zone: osloZone })
    : DateTime.fromFormat(text, "d.M.yyyy", { zone: osloZone });
  if (!time.isValid) throw new CommandError(`${quoted(typed)} is no date. Write 2026-06-05, 05.06.2026 or 7d.`);
  return time.toJSDate().toISOString();
}

export function searchFrom(typed: string): string {
  // An empty search, as from an unset shell variable, must not mark every enquiry.
  const search = typed.length <= longestSearch && oneLine(typed);
  if (!search) throw new CommandError(`--search takes 1 to ${longestSearch} characters.`);
  return search;
}

export function noteFrom(typed: string): string {
  const note = oneLine(typed);
  if (!note || [...note].length > longestNote) throw new CommandError(`--note takes 1 to ${longestNote} characters.`);
  return note;
}

export function limitFrom(typed: string): number {
  const limit = Number(typed);
  if (!Number.isInteger(limit) || limit < 1 || limit > longestList)
    throw new CommandError(`--limit takes a whole number from 1 to ${longestList}.`);
  return limit;
}
