import { cleanField, emailKey, problemWith } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { enquiryColumns, subscriberColumns } from "./columns";
import { type Database, literal, type Row, rowsOf } from "./database";
import { oneLine } from "./terminal";

export interface Records {
  enquiries: Row[];
  subscriptions: Row[];
}

/** All that is stored under an address, however it was cased or its domain encoded. */
export async function recordsOf(database: () => Database, address: string): Promise<Records> {
  // Checked as the form checks it: a slip must not pass for "nothing is stored".
  const email = cleanField("email", address);
  if (problemWith("email", email)) throw new CommandError(`"${oneLine(address)}" is no e-mail address.`);
  const key = emailKey(email);
  // SQL cannot decode a domain, so it only narrows the rows down, by the part of the address that has one spelling.
  const [start = ""] = /^[^@\P{ASCII}]*(?=@|[^@\P{ASCII}])/u.exec(key) ?? [];
  const where = `instr(lower(email), ${literal(start)}) > 0`;
  const matches = (row: Row): boolean => emailKey(String(row.email)) === key;
  const theirs = (table: string, columns: readonly string[]): Promise<Row[]> =>
    rowsOf(database(), { table, columns, where, matches });
  return {
    enquiries: await theirs("contact_submissions", enquiryColumns),
    subscriptions: await theirs("subscribers", subscriberColumns),
  };
}
