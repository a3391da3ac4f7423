import { among, type Database } from "../../src/db/database";
import { type Enquiry, enquiries, type Subscriber, subscribers } from "../../src/db/schema";
import { eraseEnquiries, eraseSubscribers } from "../../src/enquiries/erase";
import { cleanEmail, emailKey, mailboxKey } from "../../src/enquiries/fields";
import { osloTime } from "../../src/i18n/oslo-time";
import { enquiriesNamed, findEnquiries, findSubscribers, idsOf } from "./find";
import { phoneDigitsOf } from "./search";
import { confirmOrStop, countedRecords, previewOf, tableOf } from "./terminal";

interface Records {
  enquiries: Enquiry[];
  subscriptions: Subscriber[];
}

/** Older rows hold the address as it was typed, with any curly apostrophe or ligature. */
const keyOf = (email: string): string => emailKey(cleanEmail(email));
const mailboxOf = (email: string): string => mailboxKey(cleanEmail(email));

function describeRecords(records: Records): string {
  const lines = [
    ...records.subscriptions.map(({ createdAt, email }) => ["Subscription", osloTime(createdAt), email, "", ""]),
    ...records.enquiries.map((row) => [
      `Enquiry ${row.reference}`,
      osloTime(row.createdAt),
      row.email,
      row.phone,
      row.status,
    ]),
  ];
  return previewOf(lines, tableOf);
}

/**
 * All that is stored under the address, and the addresses and references in `also`, however an address was cased, pasted or encoded.
 * What may be the same person's is listed on standard error and left out, since colleagues can share a phone number.
 */
export async function findPerson(
  db: Database,
  address: string,
  also: string[] = [],
  scope: "all" | "newsletter" = "all",
): Promise<Records> {
  const stored = scope === "all" ? await findEnquiries(db) : [];
  const subscriptions = await findSubscribers(db);
  const addresses = [address, ...also].filter((key) => key.includes("@")).map(keyOf);
  const references = also.filter((key) => !key.includes("@"));
  const named = idsOf(await enquiriesNamed(db, references));
  const isTheirs = (row: Enquiry | Subscriber): boolean =>
    addresses.includes(keyOf(row.email)) || ("reference" in row && named.includes(row.id));

  const mailboxes = addresses.map(mailboxOf);
  const isTheirMailbox = ({ email }: { email: string }): boolean => mailboxes.includes(mailboxOf(email));
  const phoneOf = ({ phone }: Enquiry): string => phoneDigitsOf(phone ?? "") ?? "";
  const phones = new Set(stored.filter((row) => isTheirs(row) || isTheirMailbox(row)).map(phoneOf));
  const hasTheirPhone = (row: Enquiry): boolean => phoneOf(row) !== "" && phones.has(phoneOf(row));
  const near = {
    enquiries: stored.filter((row) => !isTheirs(row) && (isTheirMailbox(row) || hasTheirPhone(row))),
    subscriptions: subscriptions.filter((row) => !isTheirs(row) && isTheirMailbox(row)),
  };
  if (near.enquiries.length + near.subscriptions.length > 0)
    console.error(`Left out, but perhaps the same person's (a +tag, or the same phone number):
${describeRecords(near)}
To include one, add --also with its address or reference.\n`);
  return { enquiries: stored.filter(isTheirs), subscriptions: subscriptions.filter(isTheirs) };
}

export async function erase(db: Database, records: Records, yes?: boolean): Promise<void> {
  const [enquiryIds, subscriberIds] = [idsOf(records.enquiries), idsOf(records.subscriptions)];
  if (enquiryIds.length + subscriberIds.length === 0) return console.log("Nothing is stored under that address.");
  console.log(describeRecords(records));
  const what = countedRecords(enquiryIds.length, subscriberIds.length);
  await confirmOrStop(`Erase ${what} for good?`, yes);
  await eraseEnquiries(db, among(enquiries.id, enquiryIds));
  await eraseSubscribers(db, among(subscribers.id, subscriberIds));
  console.log(`Erased ${what}. Delete any copies in the mailbox, the CRM and the newsletter tool by hand.`);
}
