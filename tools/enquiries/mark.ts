import { type Status, statuses } from "../../src/db/statuses";
import { CommandError } from "../command";
import { type Filter, matchOf, noteFrom, statusFrom } from "./arguments";
import { enquiryColumns } from "./columns";
import { type Database, literal, type Row, rowsOf } from "./database";
import { printEnquiries } from "./read";
import { enquiriesNamed, idListsOf } from "./references";
import { confirms, counted, oneLine, preview, shortened } from "./terminal";

function changesOf(status: Status, note: string | undefined): string {
  const noted =
    note === undefined ? "" : `, note = coalesce(note || char(10), '') || ${literal(noteFrom(note, status))}`;
  return `status = '${status}'${noted}`;
}

async function update(database: Database, rows: Row[], changes: string): Promise<void> {
  for (const ids of idListsOf(rows))
    await database.run(`UPDATE contact_submissions SET ${changes} WHERE id IN (${ids})`);
}

export async function markReferences(
  database: () => Database,
  typed: string[],
  typedStatus: string,
  note: string | undefined,
): Promise<void> {
  const status = statusFrom(typedStatus);
  const changes = changesOf(status, note);
  const rows = await enquiriesNamed(database, typed);
  await update(database(), rows, changes);
  console.log(`Marked as ${status}: ${shortened(rows.map(({ reference }) => reference).join(", "), 1000)}`);
}

/** Such as `3 new, 1 replied`. */
const tallyOf = (rows: Row[]): string =>
  statuses
    .flatMap((status) => {
      const count = rows.filter((row) => row.status === status).length;
      return count > 0 ? [`${count} ${status}`] : [];
    })
    .join(", ");

/** Changes the rows that it showed, and none that came since. */
export async function markFound(
  database: () => Database,
  typedStatus: string,
  options: Filter & { note?: string | undefined; yes?: boolean | undefined },
): Promise<void> {
  const status = statusFrom(typedStatus);
  const changes = changesOf(status, options.note);
  // An unset shell variable must not mark every enquiry.
  if (!oneLine(options.search)) throw new CommandError("--search is empty, and would match every enquiry.");
  const match = matchOf(options);
  const found = await rowsOf(database(), { table: "contact_submissions", columns: enquiryColumns, ...match });
  if (found.length === 0) return console.log("No enquiries match.");

  // The cron deletes spam, so a search must not sweep up a customer's old enquiry unasked.
  const isChosen = (row: Row): boolean => options.status !== undefined || row.status === "new";
  const [rows, others] = [found.filter(isChosen), found.filter((row) => !isChosen(row))];
  if (rows.length > 0) preview(rows.toReversed(), printEnquiries);
  if (others.length > 0)
    console.log(
      `Leaving ${counted(others.length, "other match", "other matches")} alone (${tallyOf(others)}). To include them, add --status all.`,
    );
  if (rows.length === 0) return console.log("No new enquiries match.");

  const what = `${counted(rows.length, "enquiry", "enquiries")} (${tallyOf(rows)})`;
  if (!options.yes && !(await confirms(`Mark ${what} as ${status}? [y/N] `)))
    throw new CommandError("Nothing was changed.");
  await update(database(), rows, changes);
  console.log(`Marked ${what} as ${status}.`);
}
