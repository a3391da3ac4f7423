import type { Database } from "../../src/db/database";
import { contactSubmissions, subscribers } from "../../src/db/schema";
import { excelCsv, plainCsv } from "./csv";
import { type Filter, findEnquiries, findSubscribers } from "./find";
import { columnNamesOf, recordsOf, writePrivateFile } from "./output";
import { findPerson } from "./person";
import type { Row } from "./tables";
import { counted } from "./terminal";

export interface ExportOptions extends Filter {
  out?: string;
  json?: boolean;
  plain?: boolean;
  email?: string;
  also?: string[];
  subscribers?: boolean;
}

interface Sheet {
  columns: string[];
  rows: Row[];
}

async function personSheet(db: Database, keys: string[]): Promise<Sheet> {
  const { enquiries, subscriptions } = await findPerson(db, keys);
  return {
    columns: [...new Set([...columnNamesOf(contactSubmissions), ...columnNamesOf(subscribers)]), "record"],
    rows: [
      ...recordsOf(contactSubmissions, enquiries).map((row) => ({ ...row, record: "enquiry" })),
      ...recordsOf(subscribers, subscriptions).map((row) => ({ ...row, record: "subscription" })),
    ],
  };
}

async function sheetOf(db: Database, options: ExportOptions): Promise<Sheet> {
  const person = options.email && [options.email, ...(options.also ?? [])];
  if (options.subscribers) {
    const rows = person ? (await findPerson(db, person, true)).subscriptions : await findSubscribers(db, options.since);
    return { columns: columnNamesOf(subscribers), rows: recordsOf(subscribers, rows) };
  }
  if (person) return personSheet(db, person);
  const rows = await findEnquiries(db, options);
  return { columns: columnNamesOf(contactSubmissions), rows: recordsOf(contactSubmissions, rows) };
}

export async function exportRows(db: Database, options: ExportOptions): Promise<void> {
  const { columns, rows } = await sheetOf(db, options);
  const csv = options.plain ? plainCsv : excelCsv;
  const text = options.json ? `${JSON.stringify(rows, null, 2)}\n` : csv(columns, rows);
  if (options.out === undefined) return void process.stdout.write(text);
  writePrivateFile(options.out, text);
  console.error(`Wrote ${counted(rows.length, "row")} to ${options.out}.`);
}
