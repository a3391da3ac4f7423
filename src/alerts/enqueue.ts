import { and, eq, exists, getTableColumns, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "../db/database";
import { contactSubmissions as enquiries, outbox, subscribers } from "../db/schema";
import type { Draft } from "../enquiries/draft";
import { classify } from "../enquiries/topics";
import type { Channel } from "./channel";

/** Spam is queued if it ever stops being spam. Naming the other statuses lets the index find the rows. */
export const isUnqueued = and(inArray(enquiries.status, ["new", "replied", "closed"]), isNull(enquiries.queuedAt));

/** Adds a row for each that `from` finds. Drizzle's `insert … select` takes every column, in order. */
function insertRows(
  db: Database,
  values: Partial<Record<keyof typeof outbox.$inferInsert, unknown>>,
  from: SQL,
): Statement {
  const row: Record<string, unknown> = { tries: 0, ...values };
  const columns = Object.keys(getTableColumns(outbox)).map((name) => sql`${row[name] ?? null}`);
  return db
    .insert(outbox)
    .select(sql`select ${sql.join(columns, sql`, `)} from ${from}`)
    .onConflictDoNothing();
}

/** For the batch that stores an enquiry. It is queued once, so a channel that is turned on later gets no old ones. */
export async function enqueueEnquiries(
  db: Database,
  channels: Channel[],
  now: Date,
  arriving?: { draft: Draft; where: SQL | undefined },
): Promise<Statement[]> {
  const [queuedAt, isDue] = [now.toISOString(), and(isUnqueued, arriving?.where)];
  const admissions = await Promise.all(channels.map((channel) => channel.admits?.(arriving?.draft)));
  const inserts = channels.map(({ name }, index) => {
    const { where, recipientHash } = admissions[index] ?? {};
    const row = { reference: enquiries.reference, channel: name, recipientHash, queuedAt };
    return insertRows(db, row, sql`${enquiries} where ${and(isDue, where)}`);
  });
  return [...inserts, db.update(enquiries).set({ queuedAt }).where(isDue)];
}

/** Takes in what the command line or the console stored, and what is no longer spam. */
export async function enqueueOthers(db: Database, channels: Channel[], now: Date): Promise<void> {
  // The Worker that a deploy replaces, or a rollback brings back, may have told of it without setting `queued_at`.
  const itsRows = db.select({ id: outbox.id }).from(outbox).where(eq(outbox.reference, enquiries.reference));
  const isInHand = and(isUnqueued, or(exists(itsRows), isNotNull(enquiries.notifiedAt)));
  await db.batch([
    classify(db),
    db.update(enquiries).set({ queuedAt: now.toISOString() }).where(isInHand),
    ...(await enqueueEnquiries(db, channels, now)),
  ]);
}

export const enqueueSignup = (
  db: Database,
  channels: Channel[],
  reference: string,
  where: SQL,
  at: string,
): Statement[] =>
  channels
    .filter((channel) => channel.sendSignup)
    .map(({ name }) =>
      insertRows(
        db,
        { reference, channel: name, subscriberId: subscribers.id, queuedAt: at },
        sql`${subscribers} where ${where}`,
      ),
    );
