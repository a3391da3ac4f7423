import { createWriteStream, renameSync, rmSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { CommandError } from "../command";
import { type Filter, matchOf } from "./arguments";
import { enquiryColumns, subscriberColumns } from "./columns";
import { csvHead, csvRows } from "./csv";
import { type Database, pagesOf, type Row } from "./database";
import { recordsOf } from "./person";
import { counted } from "./terminal";

interface ExportOptions extends Filter {
  out?: string | undefined;
  json?: boolean | undefined;
  email?: string | undefined;
  subscribers?: boolean | undefined;
}

interface Sheet {
  columns: readonly string[];
  pages: AsyncIterable<Row[]> | Row[][];
}

async function sheetOf(database: () => Database, options: ExportOptions): Promise<Sheet> {
  const { email, subscribers, status, search, since } = options;
  if (email !== undefined && (status ?? search ?? since) !== undefined)
    throw new CommandError("--email gives all that is stored on a person, so it takes no other filter.");
  if (subscribers && (status ?? search) !== undefined)
    throw new CommandError("Subscribers can be filtered by --since or --email only.");

  if (email !== undefined) {
    const { enquiries, subscriptions } = await recordsOf(database, email);
    if (subscribers) return { columns: subscriberColumns, pages: [subscriptions] };
    const rows = [
      ...enquiries.map((row) => ({ ...row, record: "enquiry" })),
      ...subscriptions.map((row) => ({ ...row, record: "subscription" })),
    ];
    return { columns: [...enquiryColumns, "consent_text", "record"], pages: [rows] };
  }
  const [table, columns] = subscribers ? ["subscribers", subscriberColumns] : ["contact_submissions", enquiryColumns];
  const match = matchOf(options);
  return { columns, pages: pagesOf(database(), { table, columns, ...match }) };
}

export async function exportRows(database: () => Database, options: ExportOptions): Promise<void> {
  const { columns, pages } = await sheetOf(database, options);
  let count = 0;

  async function* text(): AsyncGenerator<string> {
    // The start goes out with the first page, so that a database that cannot be read prints nothing.
    let start = options.json ? "[" : csvHead(columns);
    for await (const rows of pages) {
      yield start +
        (options.json
          ? rows.map((row, index) => `${count + index > 0 ? "," : ""}\n${JSON.stringify(row)}`).join("")
          : csvRows(columns, rows));
      start = "";
      count += rows.length;
    }
    if (options.json) yield "\n]\n";
  }

  const { out } = options;
  if (out === undefined) return pipeline(text, process.stdout, { end: false });
  // Renamed into place, so that a failed export neither passes for a whole one nor destroys the last.
  const partial = `${out}.part`;
  try {
    await pipeline(text, createWriteStream(partial, { mode: 0o600 }));
    renameSync(partial, out);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error instanceof CommandError
      ? error
      : new CommandError(`${out} could not be written (${(error as NodeJS.ErrnoException).code}).`);
  }
  console.error(`Wrote ${counted(count, "row", "rows")} to ${out}.`);
}
