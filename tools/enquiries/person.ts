import type { Database } from "../../src/db/database";
import type { Enquiry } from "../../src/db/schema";
import { cleanEmail, emailKey } from "../../src/enquiries/fields";
import { CommandError } from "../command";
import { findEnquiries, findSubscribers, type Subscriber } from "./find";
import { phoneDigitsOf } from "./search";
import { previewOf, tableOf, timeOf } from "./terminal";

export interface Records {
  enquiries: Enquiry[];
  subscriptions: Subscriber[];
}

/** Older rows hold the address as it was typed, with any curly apostrophe or ligature. */
const keyOf = (email: string): string => emailKey(cleanEmail(email));

/** `kari+nis2@…` reaches `kari@…`. */
const mailboxOf = (email: string): string => keyOf(email).replace(/\+[^@]*/, "");

export function describeRecords({ enquiries, subscriptions }: Records): string {
  const lines = [
    ...subscriptions.map(({ createdAt, email }) => ["Subscription", timeOf(createdAt), email, "", ""]),
    ...enquiries.map((row) => [`Enquiry ${row.reference}`, timeOf(row.createdAt), row.email, row.phone, row.status]),
  ];
  return previewOf(lines, tableOf);
}

/**
 * All that is stored under these addresses and references, however an address was cased, pasted or encoded.
 * What may be the same person's is listed on standard error and left out, since colleagues can share a phone number.
 */
export async function findPerson(db: Database, keys: string[], onlySubscriptions = false): Promise<Records> {
  const enquiries = onlySubscriptions ? [] : await findEnquiries(db);
  const subscriptions = await findSubscribers(db);
  const addresses = keys.filter((key) => key.includes("@")).map(keyOf);
  const references = keys.filter((key) => !key.includes("@"));
  const unknown = references.find((reference) => !enquiries.some((row) => row.reference === reference));
  if (unknown) throw new CommandError(`There is no enquiry ${unknown}.`);

  const isTheirs = (row: Enquiry | Subscriber): boolean =>
    addresses.includes(keyOf(row.email)) || ("reference" in row && references.includes(row.reference));
  const theirs = { enquiries: enquiries.filter(isTheirs), subscriptions: subscriptions.filter(isTheirs) };

  const mailboxes = addresses.map(mailboxOf);
  const isTheirMailbox = ({ email }: { email: string }): boolean => mailboxes.includes(mailboxOf(email));
  const phoneOf = ({ phone }: Enquiry): string | undefined => phoneDigitsOf(phone ?? "");
  const phones = new Set(
    [...theirs.enquiries, ...enquiries.filter(isTheirMailbox)].flatMap((row) => phoneOf(row) ?? []),
  );
  const near = {
    enquiries: enquiries.filter((row) => !isTheirs(row) && (isTheirMailbox(row) || phones.has(phoneOf(row) ?? ""))),
    subscriptions: subscriptions.filter((row) => !isTheirs(row) && isTheirMailbox(row)),
  };
  if (near.enquiries.length + near.subscriptions.length > 0)
    console.error(`Left out, but perhaps the same person's (a +tag, or the same phone number):
${describeRecords(near)}
To include one, add --also with its address or reference.\n`);
  return theirs;
}
