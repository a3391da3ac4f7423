import { and, inArray, lt } from "drizzle-orm";
import { among, type Database } from "../../src/db/database";
import { contactSubmissions, erasures, outbox, subscribers } from "../../src/db/schema";
import { shortened } from "../../src/enquiries/details";
import { CommandError } from "../command";
import type { Backup } from "./backup";
import { insertRows, type Row } from "./tables";
import { confirmOrStop, counted, countedRecords } from "./terminal";

/** Time Travel brings back people whom the backup knows as erased. They are not counted here, as the backup has their counts. */
async function repeatErasures(db: Database, keys: string[], backedUpAt: string): Promise<void> {
  const { reference, createdAt } = contactSubmissions;
  // A later enquiry may have been given the same reference.
  const isErased = and(among(reference, keys), lt(createdAt, backedUpAt));
  const references = db.select({ reference }).from(contactSubmissions).where(isErased);
  await db.batch([
    db.delete(outbox).where(inArray(outbox.reference, references)),
    db.delete(contactSubmissions).where(isErased),
    db.delete(subscribers).where(among(subscribers.createdAt, keys)),
  ]);
}

/** A row keeps its id, unless a newer row has taken it. Its other unique keys keep it from going in twice. */
async function insertBesideNewer(db: Database, table: string, rows: Row[]): Promise<number> {
  const withTheirIds = await insertRows(db, table, rows);
  if (withTheirIds === rows.length) return withTheirIds;
  const renumbered = rows.map((row) => ({ ...row, id: null }));
  return withTheirIds + (await insertRows(db, table, renumbered));
}

/** Keeps the cron from sending an alert of the row. Spam stays unqueued, so the firm still hears if it is marked as new. */
const asQueued = (row: Row): Row =>
  row.status === "spam" ? row : { ...row, queued_at: row.queued_at ?? row.created_at ?? null };

async function checkAllRestored(db: Database, enquiries: Row[]): Promise<void> {
  const stored = await db.select({ fingerprint: contactSubmissions.fingerprint }).from(contactSubmissions);
  const fingerprints = new Set<unknown>(stored.map(({ fingerprint }) => fingerprint));
  const missing = enquiries.filter((row) => !fingerprints.has(row.fingerprint)).map((row) => row.reference);
  if (missing.length > 0)
    throw new CommandError(`Not restored, as another enquiry has the reference: ${shortened(missing.join(", "), 200)}`);
}

/** Adds the rows that the database lacks, and changes none that it has. If it is cut off, it can be run again. */
export async function restore(db: Database, { madeAt, tables }: Backup, yes?: boolean): Promise<void> {
  const { contact_submissions: allEnquiries = [], subscribers: allSubscribers = [], ...others } = tables;
  await confirmOrStop(`Restore what is missing of ${countedRecords(allEnquiries.length, allSubscribers.length)}?`, yes);

  const erasedHere = new Set((await db.select().from(erasures)).map(({ key }) => key));
  const erasedInBackup = new Set(others.erasures?.map(({ key }) => String(key)));
  // If the backup has a row under a key that it also lists as erased, the key was given out again, and the row counts.
  const isErased = (key: unknown): boolean => erasedHere.has(String(key)) && !erasedInBackup.has(String(key));
  const enquiries = allEnquiries.filter((row) => !isErased(row.reference));
  const subscriptions = allSubscribers.filter((row) => !isErased(row.created_at));
  // An alert that was waiting has most likely gone since.
  const sentAlerts = others.outbox?.filter((row) => row.sent_at && !isErased(row.reference)) ?? [];

  const unknownHere = [...erasedInBackup].filter((key) => !erasedHere.has(key));
  if (madeAt) await repeatErasures(db, unknownHere, madeAt);
  const restoredEnquiries = await insertBesideNewer(db, "contact_submissions", enquiries.map(asQueued));
  const restoredSubscriptions = await insertBesideNewer(db, "subscribers", subscriptions);
  for (const [table, rows] of Object.entries({ ...others, outbox: sentAlerts })) await insertRows(db, table, rows);

  const erased = allEnquiries.length + allSubscribers.length - enquiries.length - subscriptions.length;
  console.log(`Restored ${countedRecords(restoredEnquiries, restoredSubscriptions)}.`);
  if (erased > 0) console.log(`Left out ${counted(erased, "row")}, erased or expired since the backup.`);
  if (restoredEnquiries > 0) console.log("No alert is sent for them: `list --status new` shows what needs an answer.");
  await checkAllRestored(db, enquiries);
}
