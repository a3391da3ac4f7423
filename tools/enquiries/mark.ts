import { among, type Database } from "../../src/db/database";
import { type Enquiry, enquiries } from "../../src/db/schema";
import { type Status, statuses } from "../../src/db/statuses";
import { shortened } from "../../src/enquiries/details";
import { setStatus } from "../../src/enquiries/status";
import { enquiriesNamed, type Filter, findEnquiries, idsOf } from "./find";
import { describeEnquiries } from "./read";
import { confirmOrStop, counted, previewOf } from "./terminal";

export interface MarkOptions extends Filter {
  note?: string;
  yes?: boolean;
}

export async function markReferences(db: Database, references: string[], status: Status, note?: string): Promise<void> {
  await setStatus(db, among(enquiries.id, idsOf(await enquiriesNamed(db, references))), status, new Date(), note);
  console.log(`Marked as ${status}: ${shortened(references.join(", "), 1000)}`);
}

/** Such as `4 enquiries (3 new, 1 replied)`. */
function tallyOf(rows: Enquiry[]): string {
  const counts = statuses.flatMap((status) => {
    const count = rows.filter((row) => row.status === status).length;
    return count > 0 ? [`${count} ${status}`] : [];
  });
  return `${counted(rows.length, "enquiry")} (${counts.join(", ")})`;
}

/** Changes the rows that it showed, and none that came since. */
export async function markFound(db: Database, status: Status, options: MarkOptions): Promise<void> {
  const found = await findEnquiries(db, options);
  // Only new ones unless --status says otherwise: a customer's old enquiry that is marked as spam would be deleted.
  const isChosen = (row: Enquiry): boolean => options.status !== undefined || row.status === "new";
  const [rows, others] = [found.filter(isChosen), found.filter((row) => !isChosen(row))];
  if (rows.length > 0) console.log(previewOf(rows.toReversed(), describeEnquiries));
  if (others.length > 0) console.log(`Leaving ${tallyOf(others)} alone. To include them, add --status all.`);
  if (rows.length === 0) return console.log("Nothing to mark.");
  await confirmOrStop(`Mark ${tallyOf(rows)} as ${status}?`, options.yes);
  await setStatus(db, among(enquiries.id, idsOf(rows)), status, new Date(), options.note);
  console.log(`Marked ${tallyOf(rows)} as ${status}.`);
}
