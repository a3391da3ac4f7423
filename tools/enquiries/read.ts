import { cleanText } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { conditionOf, type Filter, referenceFrom } from "./arguments";
import { enquiryColumns } from "./columns";
import { type Database, literal } from "./database";
import { oneLine, printColumns, shortened, timeOf } from "./terminal";

const table = "contact_submissions";

export async function list(
  database: () => Database,
  options: Filter & { limit?: string | undefined; json?: boolean | undefined },
): Promise<void> {
  const limit = Number(options.limit ?? 100);
  if (!Number.isInteger(limit) || limit < 1 || limit > 100_000)
    throw new CommandError("--limit takes a whole number from 1 to 100000.");
  // A search is for something that may well be closed. A plain list is the inbox.
  const where = conditionOf({ ...options, status: options.status ?? (options.search ? "all" : "new,replied") });
  // The plus keeps SQLite on the index by time, which it can leave early, instead of sorting every open row.
  const clauses = `WHERE ${where.replace(/^status/, "+status")} ORDER BY created_at DESC, id DESC LIMIT ${limit + 1}`;
  const [found = []] = await database().select({ table, columns: enquiryColumns, clauses });
  const rows = found.slice(0, limit);

  if (options.json) console.log(JSON.stringify(rows, null, 2));
  else if (rows.length === 0) console.log("No enquiries match.");
  else {
    printColumns([
      ["Reference", "Received (Oslo)", "Status", "Topic", "From", "Message"],
      ...rows.map((row) => [
        oneLine(row.reference),
        timeOf(row.created_at),
        oneLine(row.status),
        oneLine(row.topic),
        `${shortened(oneLine(`${row.first_name} ${row.last_name}`), 28)} <${shortened(oneLine(row.email), 40)}>`,
        shortened(oneLine(row.message), 40),
      ]),
    ]);
  }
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

  const details = {
    Reference: reference,
    Status: oneLine(row.status),
    Received: `${timeOf(row.created_at)} Oslo time`,
    Mailed: timeOf(row.notified_at) || "no",
    Topic: oneLine(row.topic),
    Name: oneLine(`${row.first_name} ${row.last_name}`),
    Email: oneLine(row.email),
    Phone: oneLine(row.phone),
    Company: oneLine(row.company),
    Language: oneLine(row.language),
    Page: oneLine(row.source_page),
  };
  printColumns(Object.entries(details).filter(([, value]) => value));
  console.log(`\n${cleanText(String(row.message))}`);
}
