import type { Database } from "../../src/db/database";
import { enquiries, subscribers } from "../../src/db/schema";
import { excelCsv, plainCsv } from "./csv";
import { type Filter, findEnquiries, findSubscribers } from "./find";
import { type Sheet, sheetOf, writePrivateFile } from "./output";
import { findPerson } from "./person";
import { counted } from "./terminal";

export interface ExportOptions extends Filter {
  out?: string;
  json?: boolean;
  plain?: boolean;
  email?: string;
  also?: string[];
  subscribers?: boolean;
}

async function findSheet(db: Database, options: ExportOptions): Promise<Sheet> {
  const { email, also, since } = options;
  if (!email && options.subscribers) return sheetOf(subscribers, await findSubscribers(db, since));
  if (!email) return sheetOf(enquiries, await findEnquiries(db, options));

  const person = await findPerson(db, email, also, options.subscribers ? "newsletter" : "all");
  const sent = sheetOf(enquiries, person.enquiries);
  const subscriptions = sheetOf(subscribers, person.subscriptions);
  if (options.subscribers) return subscriptions;
  return {
    columns: [...new Set([...sent.columns, ...subscriptions.columns]), "record"],
    rows: [
      ...sent.rows.map((row) => ({ ...row, record: "enquiry" })),
      ...subscriptions.rows.map((row) => ({ ...row, record: "subscription" })),
    ],
  };
}

export async function exportRows(db: Database, options: ExportOptions): Promise<void> {
  const { columns, rows } = await findSheet(db, options);
  const csv = options.plain ? plainCsv : excelCsv;
  const text = options.json ? `${JSON.stringify(rows, null, 2)}\n` : csv(columns, rows);
  if (options.out === undefined) return void process.stdout.write(text);
  writePrivateFile(options.out, text);
  console.error(`Wrote ${counted(rows.length, "row")} to ${options.out}.`);
}
