import { contactSubmissions } from "../../src/db/schema";
import { draftOf } from "../../src/enquiries/draft";
import { cleanField, type FieldName, fieldNames, fieldRules, problemWith } from "../../src/enquiries/fields";
import { fingerprintOf } from "../../src/enquiries/fingerprint";
import { newReference } from "../../src/enquiries/reference";
import { asLanguage } from "../../src/i18n/languages";
import { CommandError } from "../command";
import { noteFrom } from "./arguments";
import { columnOf } from "./columns";
import { type Database, literal } from "./database";
import { oneLine, shortened } from "./terminal";

type Options = Record<string, string | boolean | undefined>;

export const flagOf = (field: FieldName): string => columnOf(field).replaceAll("_", "-");

/** Checked as the form checks it, but a caller need not give every field. */
function fieldFrom(options: Options, name: FieldName): string {
  const value = cleanField(name, String(options[flagOf(name)] ?? ""));
  const problem = value && problemWith(name, value);
  if (problem === "tooLong")
    throw new CommandError(`--${flagOf(name)} takes ${fieldRules[name].limit} characters at most.`);
  if (problem) throw new CommandError(`--${flagOf(name)}: "${shortened(oneLine(value), 80)}" is not valid.`);
  return value;
}

/** The cron then tells the firm of it, as of any enquiry. Running the same command twice in a day gives one row. */
export async function add(database: () => Database, options: Options): Promise<void> {
  const fields = Object.fromEntries(fieldNames.map((name) => [name, fieldFrom(options, name)])) as Record<
    FieldName,
    string
  >;
  const missing = [
    !fields.firstName && !fields.lastName && "--first-name or --last-name",
    !fields.phone && !fields.email && "--phone or --email",
    !fields.message && "--message",
  ].filter(Boolean);
  if (missing.length > 0) throw new CommandError(`add needs ${missing.join(", and ")}.`);
  const topic = oneLine(String(options.topic ?? "general")).toLowerCase();
  if (!/^[a-z0-9-]{1,60}$/.test(topic)) throw new CommandError("--topic takes an id, such as penetration-testing.");
  const language = asLanguage(oneLine(String(options.language ?? "no")).toLowerCase());
  if (!language) throw new CommandError("--language takes en or no.");

  const draft = draftOf({ ...fields, topic, sourcePage: "phone" }, language);
  const row = {
    ...draft,
    reference: newReference(),
    fingerprint: await fingerprintOf(draft, new Date(draft.createdAt)),
    note: options.note === undefined ? null : noteFrom(String(options.note), "new"),
  };
  const columns = (Object.keys(row) as (keyof typeof row)[]).map((key) => contactSubmissions[key].name);
  const values = Object.values(row).map((value) => (value === null ? "NULL" : literal(value)));
  const [, [stored] = []] = await database().run(
    `INSERT INTO contact_submissions (${columns}) VALUES (${values}) ON CONFLICT (fingerprint) DO NOTHING`,
    `SELECT reference FROM contact_submissions WHERE fingerprint = '${row.fingerprint}'`,
  );
  const reference = String(stored?.reference);
  if (options.json) console.log(JSON.stringify({ reference }));
  else
    console.log(reference === row.reference ? `Recorded as ${reference}.` : `Already recorded today, as ${reference}.`);
}
