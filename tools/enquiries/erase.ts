import { CommandError } from "../command";
import type { Database } from "./database";
import { type Records, recordsOf } from "./person";
import { enquiriesNamed, idListsOf } from "./references";
import { confirms, counted, oneLine, preview, printColumns, timeOf } from "./terminal";

async function erase(database: Database, { enquiries, subscriptions }: Records, confirmed = false): Promise<void> {
  preview([...subscriptions, ...enquiries], (rows) =>
    printColumns(
      rows.map((row) => [
        row.reference ? `Enquiry ${oneLine(row.reference)}` : "Subscription",
        timeOf(row.created_at),
        oneLine(row.email),
        oneLine(row.status),
      ]),
    ),
  );
  const what = `${counted(enquiries.length, "enquiry", "enquiries")} and ${counted(subscriptions.length, "subscription", "subscriptions")}`;
  if (!confirmed && !(await confirms(`Erase ${what} for good? [y/N] `))) throw new CommandError("Nothing was erased.");

  for (const ids of idListsOf(enquiries))
    await database.run(
      `DELETE FROM contact_submissions WHERE id IN (${ids})`,
      "DELETE FROM outbox WHERE reference NOT IN (SELECT reference FROM contact_submissions)",
    );
  for (const ids of idListsOf(subscriptions)) await database.run(`DELETE FROM subscribers WHERE id IN (${ids})`);
  console.log(`Erased ${what}. Delete any copies in the mailbox and the newsletter tool by hand.`);
}

export async function erasePerson(database: () => Database, address: string, confirmed?: boolean): Promise<void> {
  const records = await recordsOf(database, address);
  if (records.enquiries.length + records.subscriptions.length === 0)
    return console.log(`Nothing is stored for ${oneLine(address)}.`);
  return erase(database(), records, confirmed);
}

export async function eraseEnquiries(database: () => Database, typed: string[], confirmed?: boolean): Promise<void> {
  const enquiries = await enquiriesNamed(database, typed);
  return erase(database(), { enquiries, subscriptions: [] }, confirmed);
}
