import { type TypedFields, typedDetails } from "../../src/enquiries/details";
import { cleanText, fieldNames } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { type Filter, matchOf, referenceFrom } from "./arguments";
import { columnOf, enquiryColumns } from "./columns";
import { type Database, literal, type Row, rowsOf } from "./database";
import { oneLine, printColumns, shortened, timeOf } from "./terminal";

const table = "contact_submissions";

export function printEnquiries(rows: Row[]): void {
  printColumns([
    ["Reference", "Received (Oslo)", "Status", "Topic", "From", "Message"],
    ...rows.map((row) => [
      oneLine(row.reference),
      timeOf(row.created_at),
      oneLine(row.status),
      oneLine(row.topic),
      `${shortened(oneLine(`${row.first_name} ${row.last_name}`), 28)} <${shortened(oneLine(row.email || row.phone), 40)}>`,
      shortened(oneLine(row.message), 40),
    ]),
  ]);
}

export async function list(
  database: () => Database,
  options: Filter & { limit?: string | undefined; json?: boolean | undefined },
): Promise<void> {
  const limit = Number(options.limit ?? 100);
  if (!Number.isInteger(limit) || limit < 1 || limit > 100_000)
    throw new CommandError("--limit takes a whole number from 1 to 100000.");
  // A search is for something that may well be closed. A plain list is the inbox.
  const match = matchOf({ ...options, status: options.status ?? (options.search ? "all" : "new,replied") });
  const paging = { table, columns: enquiryColumns, ...match, newestFirst: true };
  const found = await rowsOf(database(), options.search ? paging : { ...paging, size: limit + 1 }, limit + 1);
  const rows = found.slice(0, limit);

  if (options.json) console.log(JSON.stringify(rows, null, 2));
  else if (rows.length === 0) console.log("No enquiries match.");
  else printEnquiries(rows);
  if (found.length > limit) console.error(`These are the newest ${limit}. For more, use --limit or export.`);
}

export async function show(database: () => Database, typed: string, json: boolean): Promise<void> {
  const reference = referenceFrom(typed);
  const [[row] = []] = await database().select({
    table,
    columns: enquiryColumns,
    clauses: `WHERE reference = ${literal(reference)}`,
  });
  if (!row) throw new CommandError(`There is no enquiry ${reference}.`);
  if (json) return console.log(JSON.stringify(row, null, 2));

  const typedFields = Object.fromEntries(fieldNames.map((name) => [name, row[columnOf(name)]])) as TypedFields;
  const details = {
    Reference: reference,
    Status: row.status,
    Received: `${timeOf(row.created_at)} Oslo time`,
    Mailed: timeOf(row.notified_at) || "no",
    Topic: row.topic,
    ...typedDetails(typedFields),
    Language: row.language,
    Page: row.source_page,
  };
  const notes = String(row.note ?? "")
    .split("\n")
    .map((note) => ["Note", note]);
  printColumns([...Object.entries(details), ...notes].map((line) => line.map(oneLine)).filter(([, value]) => value));
  console.log(`\n${cleanText(String(row.message))}`);
}
