import { and, lt } from "drizzle-orm";
import { among, type Database } from "../../src/db/database";
import { contactSubmissions, erasures, subscribers } from "../../src/db/schema";
import { CommandError } from "../command";
import type { Backup } from "./backup";
import { insertRows, type Row } from "./tables";
import { confirmOrStop, counted, shortened } from "./terminal";

/** After Time Travel, it is the database that holds people whom the backup knows as erased. The backup has their counts. */
async function repeatErasures(db: Database, keys: string[], before: string): Promise<void> {
  const { reference, createdAt } = contactSubmissions;
  await db.batch([
    db.delete(contactSubmissions).where(and(among(reference, keys), lt(createdAt, before))),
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

/** The cron alerts the firm of a row that was never queued. A honeypot's catch must still be, if it is marked as new. */
const asQueued = (row: Row): Row =>
  row.status === "spam" ? row : { ...row, queued_at: row.queued_at ?? row.created_at ?? null };

async function refuseSilentLoss(db: Database, enquiries: Row[]): Promise<void> {
  const stored = await db.select({ fingerprint: contactSubmissions.fingerprint }).from(contactSubmissions);
  const fingerprints = new Set<unknown>(stored.map(({ fingerprint }) => fingerprint));
  const missing = enquiries.filter((row) => !fingerprints.has(row.fingerprint)).map((row) => row.reference);
  if (missing.length > 0)
    throw new CommandError(`Not restored, as another enquiry has the reference: ${shortened(missing.join(", "), 200)}`);
}

/** Adds the rows that the database lacks, and changes none that it has. If it is cut off, it can be run again. */
export async function restore(db: Database, { madeAt, tables }: Backup, yes?: boolean): Promise<void> {
  const { contact_submissions: allEnquiries = [], subscribers: allSubscribers = [], outbox = [], ...others } = tables;
  const whole = `${counted(allEnquiries.length, "enquiry")} and ${counted(allSubscribers.length, "subscription")}`;
  await confirmOrStop(`Restore what is missing of ${whole}?`, yes);

  const erasedHere = new Set((await db.select().from(erasures)).map(({ key }) => key));
  const erasedThere = new Set(others.erasures?.map(({ key }) => String(key)));
  // A key that the backup has both as erased and on a row was given out again.
  const isErased = (key: unknown): boolean => erasedHere.has(String(key)) && !erasedThere.has(String(key));
  const enquiries = allEnquiries.filter((row) => !isErased(row.reference));
  const subscriptions = allSubscribers.filter((row) => !isErased(row.created_at));
  const alerts = outbox.filter((row) => !isErased(row.reference));

  const unknownHere = [...erasedThere].filter((key) => !erasedHere.has(key));
  if (madeAt) await repeatErasures(db, unknownHere, madeAt);
  const restoredEnquiries = await insertBesideNewer(db, "contact_submissions", enquiries.map(asQueued));
  const restoredSubscriptions = await insertBesideNewer(db, "subscribers", subscriptions);
  // An alert that was waiting has most likely gone since.
  const sentAlerts = alerts.filter((row) => row.sent_at);
  for (const [table, rows] of Object.entries({ ...others, outbox: sentAlerts })) await insertRows(db, table, rows);

  const erased = allEnquiries.length + allSubscribers.length - enquiries.length - subscriptions.length;
  console.log(
    `Restored ${counted(restoredEnquiries, "enquiry")} and ${counted(restoredSubscriptions, "subscription")}.`,
  );
  if (erased > 0) console.log(`Left out ${counted(erased, "row")}, erased or expired since the backup.`);
  if (restoredEnquiries > 0) console.log("No alert is sent for them: `list --status new` shows what needs an answer.");
  await refuseSilentLoss(db, enquiries);
}
