import type { Database } from "../../src/db/database";
import { contactSubmissions as enquiries } from "../../src/db/schema";
import { type Draft, draftOf } from "../../src/enquiries/draft";
import { cleanField, type FieldName, fieldNames, fieldRules, problemWith } from "../../src/enquiries/fields";
import { noteLine } from "../../src/enquiries/status";
import { storeEnquiry } from "../../src/enquiries/store";
import type { Language } from "../../src/i18n/languages";
import { CommandError } from "../command";
import { quoted } from "./arguments";

type Fields = Record<FieldName, string>;

export interface AddOptions extends Partial<Fields> {
  topic: string;
  language: Language;
  note?: string;
  json?: boolean;
}

export const flagOf = (field: FieldName): string => `--${enquiries[field].name.replaceAll("_", "-")}`;

/** Checked as the form checks it, but a caller need not give every field. */
function fieldFrom(name: FieldName, typed: string = ""): string {
  const value = cleanField(name, typed);
  const problem = value && problemWith(name, value);
  if (problem === "tooLong")
    throw new CommandError(`${flagOf(name)} takes ${fieldRules[name].limit} characters at most.`);
  if (problem) throw new CommandError(`${flagOf(name)}: ${quoted(value)} is not valid.`);
  return value;
}

export function draftFrom(options: AddOptions): Draft {
  const fields = Object.fromEntries(fieldNames.map((name) => [name, fieldFrom(name, options[name])])) as Fields;
  const missing = [
    !fields.firstName && !fields.lastName && "--first-name or --last-name",
    !fields.phone && !fields.email && "--phone or --email",
    !fields.message && "--message",
  ].filter(Boolean);
  if (missing.length > 0) throw new CommandError(`add needs ${missing.join(", and ")}.`);
  return draftOf({ ...fields, topic: options.topic, sourcePage: "phone" }, options.language);
}

/** The cron then tells the firm of it, as of any enquiry. Running the same command twice in a day gives one row. */
export async function add(db: Database, draft: Draft, { note, json }: AddOptions): Promise<void> {
  const row = { ...draft, note: note && noteLine(note, "new", new Date()) };
  const { reference, createdAt } = await storeEnquiry(db, row);
  if (json) return console.log(JSON.stringify({ reference }));
  console.log(`${createdAt === draft.createdAt ? "Recorded" : "Already recorded today,"} as ${reference}.`);
}
