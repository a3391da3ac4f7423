import { cleanEmail, emailKey, problemWith } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { enquiryColumns, subscriberColumns } from "./columns";
import { type Database, literal, type Row, rowsOf } from "./database";
import { oneLine } from "./terminal";

export interface Records {
  enquiries: Row[];
  subscriptions: Row[];
}

/** All that is stored under an address, however it was cased, pasted or encoded. */
export async function recordsOf(database: () => Database, address: string): Promise<Records> {
  // Checked as the form checks it: a slip must not pass for "nothing is stored".
  const email = cleanEmail(address);
  if (problemWith("email", email)) throw new CommandError(`"${oneLine(address)}" is no e-mail address.`);
  const key = emailKey(email);
  const [localPart = ""] = key.split("@");
  // SQLite knows no Unicode, so it only narrows down the addresses that are plain ASCII, and `matches` decides.
  const where = `email GLOB '*[^ -~]*' OR instr(lower(email), ${literal(localPart)}) > 0`;
  // Older rows hold the address as it was typed, with any curly apostrophe or ligature.
  const matches = (row: Row): boolean => emailKey(cleanEmail(String(row.email))) === key;
  const theirs = (table: string, columns: readonly string[]): Promise<Row[]> =>
    rowsOf(database(), { table, columns, where, matches });
  return {
    enquiries: await theirs("contact_submissions", enquiryColumns),
    subscriptions: await theirs("subscribers", subscriberColumns),
  };
}
