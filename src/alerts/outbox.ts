import { and, desc, eq, exists, getTableColumns, gt, isNull, like, lt, lte, not, or, type SQL, sql } from "drizzle-orm";
import { among, type Database, type Statement } from "../db/database";
import { type Enquiry, enquiries, mailLog, outbox, type Subscriber, subscribers } from "../db/schema";
import { retention } from "../enquiries/retention";
import { urgentTopics } from "../enquiries/topics";
import { withRetry } from "../platform/retry";
import type { Channel, Queue } from "./channel";
import { alertPolicy, minutesBefore } from "./policy";

export const isSameEnquiry = eq(enquiries.reference, outbox.reference);
const isSameSubscriber = eq(subscribers.id, outbox.subscriberId);

const hasEnquiry = (where: SQL | undefined): SQL =>
  exists(sql`(select 1 from ${enquiries} where ${and(isSameEnquiry, where)})`);

const hasSubscriber = exists(sql`(select 1 from ${subscribers} where ${isSameSubscriber})`);

const isUnsentOn = (queue: Queue): SQL | undefined => and(eq(outbox.channel, queue.name), isNull(outbox.sentAt));

const isStillToSend = (queue: Queue, now: Date): SQL =>
  sql`(${hasEnquiry(queue.waitsWhile?.(now) ?? eq(enquiries.status, "new"))} or ${hasSubscriber})`;

export const isWaitingOn = (queue: Queue, now: Date): SQL | undefined =>
  and(isUnsentOn(queue), isStillToSend(queue, now));

/** The row's enquiry has an unsent row in one of these queues. */
export const alsoWaitsOn = (names: string[]): SQL =>
  sql`exists (select 1 from ${outbox} as other
    where other.reference = ${outbox.reference} and other.channel in ${names} and other.sent_at is null)`;

/** Adds a row for each that `from` selects, unless it is there. Drizzle's `insert … select` takes every column, in order. */
export function insertIntoOutbox(
  db: Database,
  row: Partial<Record<keyof Alert["row"], unknown>>,
  from: SQL,
): Statement {
  const given: Record<string, unknown> = { tries: 0, ...row };
  const values = Object.keys(getTableColumns(outbox)).map((column) => sql`${given[column] ?? null}`);
  return db
    .insert(outbox)
    .select(sql`select ${sql.join(values, sql`, `)} ${from}`)
    .onConflictDoNothing();
}

export interface Alert {
  row: typeof outbox.$inferSelect;
  /** One of these two is null. */
  enquiry: Enquiry | null;
  subscriber: Subscriber | null;
}

/**
 * Takes the rows that are due: the one for `reference`, or a cron run's share. A row with `ownMessageAt` gets a
 * message of its own, and the rest are for a digest. The hour's messages are counted in the same statement, so senders that run
 * side by side cannot pass the limit together. The backoff starts here, so a sender that dies needs no cleaning up.
 */
export function claim(db: Database, channel: Channel, now: Date, reference?: string): Promise<Alert[]> {
  const [time, token] = [now.toISOString(), crypto.randomUUID()];
  const { messagesPerHour, messagesPerRun, longestDigest, waits } = alertPolicy;
  const isChosen = reference ? eq(outbox.reference, reference) : undefined;
  const urgentFirst = desc(hasEnquiry(among(enquiries.topic, urgentTopics())));
  // Without a digest a run takes few rows, so those that keep failing must not get them all, however urgent.
  const order = [...(channel.sendDigest ? [urgentFirst, outbox.tries] : [outbox.tries, urgentFirst]), outbox.id];
  const firstDue = (count: SQL | number): SQL => {
    const isDue = and(isChosen, isWaitingOn(channel, now), or(isNull(outbox.nextTryAt), lte(outbox.nextTryAt, time)));
    const first = sql`select id from ${outbox} where ${isDue} order by ${sql.join(order, sql`, `)} limit ${count}`;
    return sql`${outbox.id} in (${first})`;
  };
  const thisHour = db.$count(
    outbox,
    and(eq(outbox.channel, channel.name), gt(outbox.ownMessageAt, minutesBefore(now, 60))),
  );
  const getsOwnMessage = firstDue(channel.sendDigest ? sql`max(0, ${messagesPerHour} - ${thisHour})` : messagesPerRun);
  const step = sql`iif(${channel.backsOff ?? sql`false`}, ${outbox.tries}, 0)`;
  const wait = sql`coalesce(${JSON.stringify(waits)} ->> ${step}, ${waits.at(-1)})`;

  // The token finds the rows again when D1 took the claim but its answer was lost.
  return withRetry(async () => {
    await db
      .update(outbox)
      .set({
        claim: token,
        tries: sql`${outbox.tries} + 1`,
        nextTryAt: sql`strftime('%Y-%m-%dT%H:%M:%fZ', ${time}, ${wait} || ' seconds')`,
        ownMessageAt: sql`iif(${getsOwnMessage}, ${time}, null)`,
      })
      .where(channel.sendDigest && !reference ? firstDue(longestDigest) : getsOwnMessage);
    return db
      .select({ row: outbox, enquiry: enquiries, subscriber: subscribers })
      .from(outbox)
      .leftJoin(enquiries, isSameEnquiry)
      .leftJoin(subscribers, isSameSubscriber)
      .where(and(isChosen, isUnsentOn(channel), eq(outbox.claim, token)))
      .orderBy(...order);
  });
}

/** Records that the alerts were sent, or the code of the error that they met. */
export async function record(
  db: Database,
  channel: Channel,
  alerts: Alert[],
  now: Date,
  error?: string,
): Promise<void> {
  const time = now.toISOString();
  const references = alerts.map(({ row }) => row.reference);
  const ofOutbox = db
    .update(outbox)
    // A message that failed does not count towards the hourly limit.
    .set(error ? { lastError: error, ownMessageAt: null } : { lastError: null, sentAt: time })
    .where(and(eq(outbox.channel, channel.name), among(outbox.reference, references)));
  const ofEnquiries = db
    .update(enquiries)
    .set({ notifiedAt: time })
    .where(and(among(enquiries.reference, references), isNull(enquiries.notifiedAt)));
  await withRetry(() => db.batch(channel.setsNotifiedAt && !error ? [ofOutbox, ofEnquiries] : [ofOutbox]));
}

/** Deletes what was sent long ago, and what is no longer to be sent. */
export async function sweep(db: Database, queues: Queue[], now: Date): Promise<void> {
  const longAgo = minutesBefore(now, retention.deliveryDays * 24 * 60);
  const names = queues.map(({ name }) => name);
  const isMailbox = like(outbox.channel, "to:%");
  // While the alert waits for a role, this is what keeps a mailbox from getting it again.
  const isStillNeeded = sql`(${isMailbox} and ${alsoWaitsOn(["mail", "jobs", "on-call"])})`;
  const isOldRecord = and(lt(outbox.sentAt, longAgo), not(isStillNeeded));
  // These two are kept for a time: a channel that was turned off may come back, and spam may be undone.
  const isTurnedOff = and(not(among(outbox.channel, names)), isNull(outbox.sentAt));
  const isSpam = hasEnquiry(eq(enquiries.status, "spam"));
  const wasQueuedLongAgo = sql`coalesce(${outbox.queuedAt}, '') < ${longAgo}`;
  await db.batch([
    db.delete(outbox).where(or(isOldRecord, and(isTurnedOff, or(wasQueuedLongAgo, isMailbox)))),
    ...queues.map((queue) =>
      db.delete(outbox).where(and(isUnsentOn(queue), not(isStillToSend(queue, now)), not(isSpam))),
    ),
    db.delete(mailLog).where(lt(mailLog.sentAt, longAgo)),
  ]);
}
