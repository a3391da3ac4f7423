import { among, type Database } from "../../src/db/database";
import { contactSubmissions, subscribers } from "../../src/db/schema";
import { eraseEnquiries, eraseSubscribers } from "../../src/enquiries/erase";
import { idsOf } from "./find";
import { describeRecords, type Records } from "./person";
import { confirmOrStop, countedRecords } from "./terminal";

export async function erase(db: Database, records: Records, yes?: boolean): Promise<void> {
  const { enquiries, subscriptions } = records;
  if (enquiries.length + subscriptions.length === 0) return console.log("Nothing is stored under that address.");
  console.log(describeRecords(records));
  const what = countedRecords(enquiries.length, subscriptions.length);
  await confirmOrStop(`Erase ${what} for good?`, yes);
  await eraseEnquiries(db, among(contactSubmissions.id, idsOf(enquiries)));
  await eraseSubscribers(db, among(subscribers.id, idsOf(subscriptions)));
  console.log(`Erased ${what}. Delete any copies in the mailbox, the CRM and the newsletter tool by hand.`);
}
