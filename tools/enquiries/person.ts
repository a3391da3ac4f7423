import type { Database } from "../../src/db/database";
import type { Enquiry, Subscriber } from "../../src/db/schema";
import { cleanEmail, emailKey, mailboxKey } from "../../src/enquiries/fields";
import { osloTime } from "../../src/i18n/oslo-time";
import { enquiriesNamed, findEnquiries, findSubscribers, idsOf } from "./find";
import { phoneDigitsOf } from "./search";
import { previewOf, tableOf } from "./terminal";

export interface Records {
  enquiries: Enquiry[];
  subscriptions: Subscriber[];
}

/** Older rows hold the address as it was typed, with any curly apostrophe or ligature. */
const keyOf = (email: string): string => emailKey(cleanEmail(email));
const mailboxOf = (email: string): string => mailboxKey(cleanEmail(email));

export function describeRecords({ enquiries, subscriptions }: Records): string {
  const lines = [
    ...subscriptions.map(({ createdAt, email }) => ["Subscription", osloTime(createdAt), email, "", ""]),
    ...enquiries.map((row) => [`Enquiry ${row.reference}`, osloTime(row.createdAt), row.email, row.phone, row.status]),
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
  const enquiries = scope === "all" ? await findEnquiries(db) : [];
  const subscriptions = await findSubscribers(db);
  const addresses = [address, ...also].filter((key) => key.includes("@")).map(keyOf);
  const references = also.filter((key) => !key.includes("@"));
  const named = idsOf(await enquiriesNamed(db, references));
  const isTheirs = (row: Enquiry | Subscriber): boolean =>
    addresses.includes(keyOf(row.email)) || ("reference" in row && named.includes(row.id));

  const mailboxes = addresses.map(mailboxOf);
  const isTheirMailbox = ({ email }: { email: string }): boolean => mailboxes.includes(mailboxOf(email));
  const phoneOf = ({ phone }: Enquiry): string => phoneDigitsOf(phone ?? "") ?? "";
  const phones = new Set(enquiries.filter((row) => isTheirs(row) || isTheirMailbox(row)).map(phoneOf));
  const hasTheirPhone = (row: Enquiry): boolean => phoneOf(row) !== "" && phones.has(phoneOf(row));
  const near = {
    enquiries: enquiries.filter((row) => !isTheirs(row) && (isTheirMailbox(row) || hasTheirPhone(row))),
    subscriptions: subscriptions.filter((row) => !isTheirs(row) && isTheirMailbox(row)),
  };
  if (near.enquiries.length + near.subscriptions.length > 0)
    console.error(`Left out, but perhaps the same person's (a +tag, or the same phone number):
${describeRecords(near)}
To include one, add --also with its address or reference.\n`);
  return { enquiries: enquiries.filter(isTheirs), subscriptions: subscriptions.filter(isTheirs) };
}
