import { and, desc, eq, exists, gt, isNull, lt, lte, not, or, type SQL, sql } from "drizzle-orm";
import { among, type Database } from "../db/database";
import { type Enquiry, contactSubmissions as enquiries, outbox, type Subscriber, subscribers } from "../db/schema";
import { retention } from "../enquiries/retention";
import { urgentTopics } from "../enquiries/topics";
import { withRetry } from "../platform/retry";
import type { Channel } from "./channel";
import { alertPolicy, minutesBefore } from "./policy";

export const isSameEnquiry = eq(enquiries.reference, outbox.reference);
const isSameSubscriber = eq(subscribers.id, outbox.subscriberId);

const hasEnquiry = (where: SQL | undefined): SQL =>
  exists(sql`(select 1 from ${enquiries} where ${and(isSameEnquiry, where)})`);

const hasSubscriber = exists(sql`(select 1 from ${subscribers} where ${isSameSubscriber})`);

const isUnsentOn = (channel: Channel): SQL | undefined => and(eq(outbox.channel, channel.name), isNull(outbox.sentAt));

const isStillToSend = (channel: Channel, now: Date): SQL =>
  sql`(${hasEnquiry(channel.sendsWhile?.(now) ?? eq(enquiries.status, "new"))} or ${hasSubscriber})`;

export const isWaitingOn = (channel: Channel, now: Date): SQL | undefined =>
  and(isUnsentOn(channel), isStillToSend(channel, now));

export interface Alert {
  row: typeof outbox.$inferSelect;
  /** One of these two is null. */
  enquiry: Enquiry | null;
  subscriber: Subscriber | null;
}

/**
 * Takes the rows that are due, urgent first: the one for `reference`, or a cron run's share. A row with `ownMessageAt` gets a
 * message of its own, and the rest are for a digest. The hour's messages are counted in the same statement, so senders that run
 * side by side cannot pass the limit together. The backoff starts here, so a sender that dies needs no cleaning up.
 */
export function claim(db: Database, channel: Channel, now: Date, reference?: string): Promise<Alert[]> {
  const [time, token] = [now.toISOString(), crypto.randomUUID()];
  const { messagesPerHour, messagesPerRun, longestDigest, firstBackoffSeconds } = alertPolicy;
  const isChosen = reference ? eq(outbox.reference, reference) : undefined;
  // By tries too, so that rows which always fail cannot keep the others from their turn.
  const order = [desc(hasEnquiry(among(enquiries.topic, urgentTopics()))), outbox.tries, outbox.id];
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
  const longestBackoff = channel.longestBackoffSeconds ?? alertPolicy.longestBackoffSeconds;
  const backoff = sql`min(${firstBackoffSeconds} << min(${outbox.tries}, 10), ${longestBackoff})`;

  // The token finds the rows again when D1 took the claim but its answer was lost.
  return withRetry(async () => {
    await db
      .update(outbox)
      .set({
        claim: token,
        tries: sql`${outbox.tries} + 1`,
        nextTryAt: sql`strftime('%Y-%m-%dT%H:%M:%fZ', ${time}, ${backoff} || ' seconds')`,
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
    .set({ notifyTriedAt: time, ...(!error && { notifiedAt: sql`coalesce(${enquiries.notifiedAt}, ${time})` }) })
    .where(among(enquiries.reference, references));
  await withRetry(() => db.batch(channel.healthKey === "mail" ? [ofOutbox, ofEnquiries] : [ofOutbox]));
}

/** Deletes what was sent long ago, and what is no longer to be sent. */
export async function sweep(db: Database, channels: Channel[], now: Date): Promise<void> {
  const longAgo = minutesBefore(now, retention.deliveryDays * 24 * 60);
  const names = channels.map(({ name }) => name);
  // These two are kept for a time: a channel that was turned off may come back, and spam may be undone.
  const isTurnedOff = and(not(among(outbox.channel, names)), isNull(outbox.sentAt));
  const isSpam = hasEnquiry(eq(enquiries.status, "spam"));
  const wasQueuedLongAgo = sql`coalesce(${outbox.queuedAt}, '') < ${longAgo}`;
  await db.batch([
    db.delete(outbox).where(or(lt(outbox.sentAt, longAgo), and(isTurnedOff, wasQueuedLongAgo))),
    ...channels.map((channel) =>
      db.delete(outbox).where(and(isUnsentOn(channel), not(isStillToSend(channel, now)), not(isSpam))),
    ),
  ]);
}
