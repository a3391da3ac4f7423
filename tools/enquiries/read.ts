import type { Database } from "../../src/db/database";
import { contactSubmissions, type Enquiry } from "../../src/db/schema";
import { nameOf, typedDetails } from "../../src/enquiries/details";
import { cleanText } from "../../src/enquiries/fields";
import { enquiriesNamed, type Filter, newestEnquiries } from "./find";
import { printJson, recordsOf } from "./output";
import { oneLine, shortened, tableOf, timeOf } from "./terminal";

export const describeEnquiries = (rows: Enquiry[]): string =>
  tableOf([
    ["Reference", "Received (Oslo)", "Status", "Topic", "From", "Message"],
    ...rows.map((row) => [
      row.reference,
      timeOf(row.createdAt),
      row.status,
      row.topic,
      `${shortened(nameOf(row), 28)} <${shortened(oneLine(row.email || row.phone), 40)}>`,
      shortened(oneLine(row.message), 40),
    ]),
  ]);

export async function list(db: Database, options: Filter & { limit: number; json?: boolean }): Promise<void> {
  const { limit, search, json } = options;
  // A search is for something that may well be closed. A plain list is the inbox.
  const status = options.status ?? (search ? undefined : ["new", "replied"]);
  const found = await newestEnquiries(db, { ...options, status }, limit + 1);
  const rows = found.slice(0, limit);
  if (json) printJson(recordsOf(contactSubmissions, rows));
  else console.log(rows.length > 0 ? describeEnquiries(rows) : "No enquiries match.");
  if (found.length > limit) console.error(`These are the newest ${limit}. For more, use --limit or export.`);
}

export async function show(db: Database, reference: string, json?: boolean): Promise<void> {
  const [row] = (await enquiriesNamed(db, [reference])) as [Enquiry];
  if (json) return printJson(recordsOf(contactSubmissions, [row])[0]);
  const details = {
    Reference: row.reference,
    Status: row.status,
    Received: `${timeOf(row.createdAt)} Oslo time`,
    Mailed: timeOf(row.notifiedAt) || "not yet",
    Replied: timeOf(row.repliedAt),
    Topic: row.topic,
    ...typedDetails(row),
    Language: row.language,
    Page: row.sourcePage,
    Campaign: row.campaign,
  };
  const notes = row.note?.split("\n").map((note) => ["Note", note]) ?? [];
  console.log(tableOf([...Object.entries(details), ...notes].filter(([, value]) => value)));
  for (const text of [row.message, row.attachment]) if (text) console.log(`\n${cleanText(text)}`);
}
