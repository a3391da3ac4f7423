import type { Database } from "../../src/db/database";
import { cleanField, type FieldName, fieldNames, fieldRules, problemWith } from "../../src/enquiries/fields";
import { type NewEnquiry, newEnquiry } from "../../src/enquiries/new-enquiry";
import { noteLine } from "../../src/enquiries/status";
import { storeEnquiry } from "../../src/enquiries/store";
import type { Language } from "../../src/i18n/languages";
import { CommandError } from "../command";
import { flagOf, quoted } from "./arguments";

type Fields = Record<FieldName, string>;

export interface AddOptions extends Partial<Fields> {
  topic: string;
  language: Language;
  note?: string;
  json?: boolean;
}

/** Checked as the form checks it, but a caller need not give every field. */
function fieldFrom(name: FieldName, typed: string = ""): string {
  const value = cleanField(name, typed);
  const problem = value && problemWith(name, value);
  if (problem === "tooLong")
    throw new CommandError(`${flagOf(name)} takes ${fieldRules[name].limit} characters at most.`);
  if (problem) throw new CommandError(`${flagOf(name)}: ${quoted(value)} is not valid.`);
  return value;
}

export function enquiryFrom(options: AddOptions): NewEnquiry {
  const fields = Object.fromEntries(fieldNames.map((name) => [name, fieldFrom(name, options[name])])) as Fields;
  const missing = [
    !fields.firstName && !fields.lastName && "--first-name or --last-name",
    !fields.phone && !fields.email && "--phone or --email",
    !fields.message && "--message",
  ].filter(Boolean);
  if (missing.length > 0) throw new CommandError(`add needs ${missing.join(", and ")}.`);
  return newEnquiry({ ...fields, topic: options.topic, sourcePage: "phone" }, options.language);
}

/** The cron then tells the firm of it, as of any enquiry. Running the same command twice in a day gives one row. */
export async function add(db: Database, enquiry: NewEnquiry, { note, json }: AddOptions): Promise<void> {
  const row = { ...enquiry, note: note && noteLine(note, "new", new Date()) };
  const { reference, createdAt } = await storeEnquiry(db, row);
  if (json) return console.log(JSON.stringify({ reference }));
  console.log(`${createdAt === enquiry.createdAt ? "Recorded" : "Already recorded today,"} as ${reference}.`);
}
