import { isDeepStrictEqual } from "node:util";
import { and, inArray, lt, or } from "drizzle-orm";
import { among, type Database } from "../../src/db/database";
import { enquiries, erasures, outbox, subscribers } from "../../src/db/schema";
import { shortened } from "../../src/enquiries/details";
import { subscriberKey } from "../../src/enquiries/erase";
import { CommandError } from "../command";
import type { Backup } from "./backup";
import { insertRows, type Row, readTable } from "./tables";
import { confirmOrStop, counted, countedRecords } from "./terminal";

/** Time Travel brings back people whom the backup knows as erased. They are not counted here, as the backup has their counts. */
async function repeatErasures(db: Database, keys: string[], backedUpAt: string): Promise<void> {
  const { reference, createdAt } = enquiries;
  // A later enquiry may have been given the same reference.
  const isErased = and(among(reference, keys), lt(createdAt, backedUpAt));
  await db.batch([
    db.delete(outbox).where(inArray(outbox.reference, db.select({ reference }).from(enquiries).where(isErased))),
    db.delete(enquiries).where(isErased),
    db.delete(subscribers).where(or(among(subscriberKey, keys), among(subscribers.createdAt, keys))),
  ]);
}

/** A row keeps its id, unless a newer row has taken it. Its other unique keys keep it from going in twice. */
async function insertBesideNewer(db: Database, table: string, rows: Row[]): Promise<number> {
  const withTheirIds = await insertRows(db, table, rows);
  if (withTheirIds === rows.length) return withTheirIds;
  const renumbered = rows.map((row) => ({ ...row, id: null, ...("first_id" in row && { first_id: firstIdOf(row) }) }));
  return withTheirIds + (await insertRows(db, table, renumbered));
}

const firstIdOf = (subscriber: Row): Row[string] => subscriber.first_id ?? subscriber.id ?? null;

/** Keeps the cron from sending an alert of the row. Spam stays unqueued, so the firm still hears if it is marked as new. */
const asQueued = (row: Row): Row =>
  row.status === "spam" ? row : { ...row, queued_at: row.queued_at ?? row.created_at ?? null };

/** `seenAt` stands in for a change in the console that the cron has not yet dated. */
function statusTimeOf(row: Row, seenAt: string): string {
  if (row.status === row.stamped_status) return String(row.status_at);
  return row.status === "new" && !row.stamped_status ? String(row.created_at) : seenAt;
}

/** The later of the two statuses, and the notes of both. */
function mergeEnquiry(here: Row, saved: Row, savedAt: string): Row {
  const isBehind = statusTimeOf(saved, savedAt) > statusTimeOf(here, new Date().toISOString());
  const { status, status_at, stamped_status, replied_at } = isBehind ? saved : here;
  const [savedNotes = [], notes = []] = [saved, here].map(({ note }) => (note ? String(note).split("\n") : []));
  const hasAllNotes = savedNotes.every((line) => notes.includes(line));
  const note = hasAllNotes ? here.note : [...new Set([...savedNotes, ...notes])].join("\n");
  const told = { queued_at: here.queued_at ?? saved.queued_at, notified_at: here.notified_at ?? saved.notified_at };
  return { ...here, status, status_at, stamped_status, replied_at, note, ...told } as Row;
}

const mergeSubscriber = (here: Row, { renewed_at = null, renewed_consent_text = null }: Row): Row =>
  String(renewed_at ?? "") > String(here.renewed_at ?? "") ? { ...here, renewed_at, renewed_consent_text } : here;

/** Brings the rows that both have up to date, as Time Travel leaves them behind the backup. Resolves to how many changed. */
async function catchUp(
  db: Database,
  table: string,
  key: string,
  rows: Row[],
  merge: (here: Row, saved: Row) => Row,
): Promise<number> {
  const savedByKey = new Map(rows.map((row) => [row[key], row]));
  const changed = (await readTable(db, table)).flatMap((here) => {
    const saved = savedByKey.get(here[key]);
    const merged = saved ? merge(here, saved) : here;
    return isDeepStrictEqual(merged, here) ? [] : [merged];
  });
  return insertRows(db, table, changed, "replace");
}

async function checkAllRestored(db: Database, rows: Row[]): Promise<void> {
  const stored = await db.select({ fingerprint: enquiries.fingerprint }).from(enquiries);
  const fingerprints = new Set<unknown>(stored.map(({ fingerprint }) => fingerprint));
  const missing = rows.filter((row) => !fingerprints.has(row.fingerprint)).map((row) => row.reference);
  if (missing.length > 0)
    throw new CommandError(`Not restored, as another enquiry has the reference: ${shortened(missing.join(", "), 200)}`);
}

/** Adds what the database lacks. If it is cut off, it can be run again. */
export async function restore(
  db: Database,
  { madeAt, tables }: Backup,
  options: { yes?: boolean; missingOnly?: boolean },
): Promise<void> {
  const { contact_submissions: allEnquiries = [], subscribers: allSubscribers = [], ...others } = tables;
  const everything = countedRecords(allEnquiries.length, allSubscribers.length);
  await confirmOrStop(`Restore what is missing of ${everything}?`, options.yes);

  const erasedHere = new Set((await db.select().from(erasures)).map(({ key }) => key));
  const erasedInBackup = new Set(others.erasures?.map(({ key }) => String(key)));
  // If the backup has a row under a key that it also lists as erased, the key was given out again, and the row counts.
  const isErased = (key: unknown): boolean => erasedHere.has(String(key)) && !erasedInBackup.has(String(key));
  const keptEnquiries = allEnquiries.filter((row) => !isErased(row.reference));
  // A key with no id stands for all who signed up at that time.
  const keptSubscribers = allSubscribers.filter(
    (row) => !isErased(`${row.created_at} ${firstIdOf(row)}`) && !isErased(row.created_at),
  );
  // An alert that was waiting has most likely gone since.
  const sentAlerts = others.outbox?.filter((row) => row.sent_at && !isErased(row.reference)) ?? [];

  const unknownHere = [...erasedInBackup].filter((key) => !erasedHere.has(key));
  if (madeAt) await repeatErasures(db, unknownHere, madeAt);
  let updated = 0;
  if (!options.missingOnly) {
    const merge = (here: Row, saved: Row): Row => mergeEnquiry(here, saved, madeAt ?? "");
    updated += await catchUp(db, "contact_submissions", "fingerprint", keptEnquiries, merge);
    updated += await catchUp(db, "subscribers", "email_key", keptSubscribers, mergeSubscriber);
  }
  const newEnquiries = await insertBesideNewer(db, "contact_submissions", keptEnquiries.map(asQueued));
  const newSubscribers = await insertBesideNewer(db, "subscribers", keptSubscribers);
  for (const [table, rows] of Object.entries({ ...others, outbox: sentAlerts })) await insertRows(db, table, rows);

  const erased = allEnquiries.length + allSubscribers.length - keptEnquiries.length - keptSubscribers.length;
  console.log(`Restored ${countedRecords(newEnquiries, newSubscribers)}.`);
  if (updated > 0) console.log(`Brought ${counted(updated, "row")} up to date.`);
  if (erased > 0) console.log(`Left out ${counted(erased, "row")}, erased or expired since the backup.`);
  if (newEnquiries > 0) console.log("No alert is sent for them: `list --status new` shows what needs an answer.");
  await checkAllRestored(db, keptEnquiries);
}
