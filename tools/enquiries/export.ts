import { type Options, stringify } from "csv-stringify/sync";
import type { Database } from "../../src/db/database";
import { enquiries, subscribers } from "../../src/db/schema";
import { osloTime } from "../../src/i18n/oslo-time";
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

/** For another program: every value as it is stored. */
const plainCsv: Options = { header: true, record_delimiter: "\r\n", quoted_match: /[\r\n]/ };

/** What Norwegian Excel opens with a double click, in Oslo time, and with no cell that it would run as a formula. */
export const excelCsv: Options = {
  ...plainCsv,
  bom: true,
  delimiter: ";",
  escape_formulas: true,
  cast: {
    string(text, { column, header }) {
      if (!header && String(column).endsWith("_at")) return osloTime(text);
      // An apostrophe makes the cell text, so the number keeps its zeros.
      return column === "phone" && text.startsWith("0") ? `'${text}` : text;
    },
  },
};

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
  const text = options.json ? `${JSON.stringify(rows, null, 2)}\n` : stringify(rows, { ...csv, columns });
  if (options.out === undefined) return void process.stdout.write(text);
  writePrivateFile(options.out, text);
  console.error(`Wrote ${counted(rows.length, "row")} to ${options.out}.`);
}
