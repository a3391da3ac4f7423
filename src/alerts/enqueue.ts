import { and, exists, getTableColumns, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "../db/database";
import { contactSubmissions as enquiries, outbox, subscribers } from "../db/schema";
import type { Draft } from "../enquiries/draft";
import { classify } from "../enquiries/topics";
import type { Channel } from "./channel";
import { isSameEnquiry } from "./outbox";

/** Spam is queued if it ever stops being spam. Naming the other statuses lets the index find the rows. */
export const isUnqueued = and(inArray(enquiries.status, ["new", "replied", "closed"]), isNull(enquiries.queuedAt));

/** For the batch that stores an enquiry. It is queued once, so a channel that is turned on later gets no old ones. */
export async function enqueueEnquiries(
  db: Database,
  channels: Channel[],
  queuedAt: string,
  arriving?: { draft: Draft; where: SQL | undefined },
): Promise<Statement[]> {
  const isDue = and(isUnqueued, arriving?.where);
  const rules = await Promise.all(channels.map((channel) => channel.queues?.(arriving?.draft)));
  const inserts = channels.map(({ name: channel }, index) => {
    const { where, recipientHash } = rules[index] ?? {};
    const row: Record<string, unknown> = { reference: enquiries.reference, channel, recipientHash, tries: 0, queuedAt };
    // Drizzle's `insert … select` takes every column, in order.
    const values = Object.keys(getTableColumns(outbox)).map((column) => sql`${row[column] ?? null}`);
    const rows = sql`select ${sql.join(values, sql`, `)} from ${enquiries} where ${and(isDue, where)}`;
    return db.insert(outbox).select(rows).onConflictDoNothing();
  });
  return [...inserts, db.update(enquiries).set({ queuedAt }).where(isDue)];
}

/** Queues what the command line or the console stored, and what is no longer spam. */
export async function enqueueMissed(db: Database, channels: Channel[], now: Date): Promise<void> {
  const queuedAt = now.toISOString();
  // An earlier release, during a deploy or after a rollback, sends its alerts without setting `queued_at`.
  const isHandled = or(exists(db.select().from(outbox).where(isSameEnquiry)), isNotNull(enquiries.notifiedAt));
  await db.batch([
    classify(db),
    db.update(enquiries).set({ queuedAt }).where(and(isUnqueued, isHandled)),
    ...(await enqueueEnquiries(db, channels, queuedAt)),
  ]);
}

export function enqueueSignup(
  db: Database,
  channels: Channel[],
  reference: string,
  where: SQL,
  queuedAt: string,
): Statement[] {
  const subscriberId = sql`${db.select({ id: subscribers.id }).from(subscribers).where(where)}`;
  const row = { reference, subscriberId, queuedAt };
  return channels
    .filter((channel) => channel.sendSignup)
    .map(({ name }) =>
      db
        .insert(outbox)
        .values({ ...row, channel: name })
        .onConflictDoNothing(),
    );
}
