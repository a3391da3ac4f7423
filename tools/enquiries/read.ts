import type { Database } from "../../src/db/database";
import { type Enquiry, enquiries } from "../../src/db/schema";
import { detailsOf, nameOf, shortened } from "../../src/enquiries/details";
import { cleanText } from "../../src/enquiries/fields";
import { osloTime } from "../../src/i18n/oslo-time";
import { enquiriesNamed, type Filter, findEnquiries } from "./find";
import { printJson, sheetOf } from "./output";
import { tableOf } from "./terminal";

export const describeEnquiries = (rows: Enquiry[]): string =>
  tableOf([
    ["Reference", "Received (Oslo)", "Status", "Topic", "From", "Message"],
    ...rows.map((row) => {
      const from = `${shortened(nameOf(row), 27)} <${shortened(row.email || row.phone, 39)}>`;
      return [row.reference, osloTime(row.createdAt), row.status, row.topic, from, shortened(row.message, 39)];
    }),
  ]);

export async function list(db: Database, options: Filter & { limit: number; json?: boolean }): Promise<void> {
  const { limit, search, json } = options;
  // A search is for something that may well be closed. A plain list is the inbox.
  const status = options.status ?? (search ? undefined : ["new", "replied"]);
  const found = await findEnquiries(db, { ...options, status, limit: limit + 1 });
  const rows = found.toReversed().slice(0, limit);
  if (json) printJson(sheetOf(enquiries, rows).rows);
  else console.log(rows.length > 0 ? describeEnquiries(rows) : "No enquiries match.");
  if (found.length > limit) console.error(`These are the newest ${limit}. For more, use --limit or export.`);
}

export async function show(db: Database, reference: string, json?: boolean): Promise<void> {
  const [row] = (await enquiriesNamed(db, [reference])) as [Enquiry];
  if (json) return printJson(sheetOf(enquiries, [row]).rows[0]);
  const progress = [
    ["Status", row.status],
    ["Mailed", row.notifiedAt ? osloTime(row.notifiedAt) : "not yet"],
    ["Replied", row.repliedAt && osloTime(row.repliedAt)],
    ...(row.note?.split("\n") ?? []).map((note) => ["Note", note]),
  ];
  console.log(tableOf([...detailsOf(row), ...progress.filter(([, value]) => value)]));
  for (const text of [row.message, row.attachment]) if (text) console.log(`\n${cleanText(text)}`);
}
