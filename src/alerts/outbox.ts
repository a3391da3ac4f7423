import { and, desc, eq, exists, gt, inArray, isNull, lt, lte, not, or, type SQL, sql } from "drizzle-orm";
import { among, type Database } from "../db/database";
import { type Enquiry, contactSubmissions as enquiries, outbox, type Subscriber, subscribers } from "../db/schema";
import { retention } from "../enquiries/retention";
import { urgentTopics } from "../enquiries/topics";
import { withRetry } from "../platform/retry";
import type { Channel } from "./channel";
import { alertPolicy, minutesBefore } from "./policy";

export const ofItsEnquiry = eq(enquiries.reference, outbox.reference);
const ofItsSubscriber = eq(subscribers.id, outbox.subscriberId);

const hasEnquiry = (where: SQL | undefined): SQL =>
  exists(sql`(select 1 from ${enquiries} where ${and(ofItsEnquiry, where)})`);

const isUnsentOn = (channel: Channel): SQL | undefined => and(eq(outbox.channel, channel.name), isNull(outbox.sentAt));

const isWanted = (channel: Channel, now: Date): SQL =>
  sql`(${hasEnquiry(channel.isWantedWhile(now))} or exists (select 1 from ${subscribers} where ${ofItsSubscriber}))`;

export const isWaitingOn = (channel: Channel, now: Date): SQL | undefined =>
  and(isUnsentOn(channel), isWanted(channel, now));

export interface Alert {
  row: typeof outbox.$inferSelect;
  /** It has one or the other. */
  enquiry: Enquiry | null;
  subscriber: Subscriber | null;
}

/**
 * Takes the rows that are due, urgent first: the one for `reference`, or a cron run's share. Those that get a message of their
 * own have `aloneAt`, and the rest are for a digest. One statement counts the hour's messages and takes its part, so senders
 * that run side by side never overshoot together. The backoff starts here, so a sender that dies needs no cleaning up.
 */
export function claim(db: Database, channel: Channel, now: Date, reference?: string): Promise<Alert[]> {
  const [time, token] = [now.toISOString(), crypto.randomUUID()];
  const { messagesAnHour, messagesARun, longestDigest, firstBackoffSeconds } = alertPolicy;
  const chosen = reference ? eq(outbox.reference, reference) : undefined;
  // By tries too, so that rows which always fail cannot keep the others from their turn.
  const order = [desc(hasEnquiry(among(enquiries.topic, urgentTopics()))), outbox.tries, outbox.id];
  const firstDue = (count: SQL | number): SQL => {
    const isDue = and(chosen, isWaitingOn(channel, now), or(isNull(outbox.nextTryAt), lte(outbox.nextTryAt, time)));
    return inArray(
      outbox.id,
      sql`(select id from ${outbox} where ${isDue} order by ${sql.join(order, sql`, `)} limit ${count})`,
    );
  };
  const thisHour = db.$count(outbox, and(eq(outbox.channel, channel.name), gt(outbox.aloneAt, minutesBefore(now, 60))));
  const goesAlone = firstDue(channel.sendDigest ? sql`max(0, ${messagesAnHour} - ${thisHour})` : messagesARun);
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
        aloneAt: sql`iif(${goesAlone}, ${time}, null)`,
      })
      .where(channel.sendDigest && !reference ? firstDue(longestDigest) : goesAlone);
    return db
      .select({ row: outbox, enquiry: enquiries, subscriber: subscribers })
      .from(outbox)
      .leftJoin(enquiries, ofItsEnquiry)
      .leftJoin(subscribers, ofItsSubscriber)
      .where(and(chosen, isUnsentOn(channel), eq(outbox.claim, token)))
      .orderBy(...order);
  });
}

export interface Outcome {
  alerts: Alert[];
  isDigest?: boolean;
  /** The error's code, if the send failed. */
  error?: string;
}

export async function record(db: Database, channel: Channel, outcomes: Outcome[], now: Date): Promise<void> {
  const time = now.toISOString();
  const statements = outcomes.flatMap(({ alerts, isDigest, error }) => {
    const references = alerts.map(({ row }) => row.reference);
    const rows = db
      .update(outbox)
      // A message that failed gives its place in the hour back.
      .set({ lastError: error ?? null, aloneAt: error || isDigest ? null : time, ...(!error && { sentAt: time }) })
      .where(
        among(
          outbox.id,
          alerts.map(({ row }) => row.id),
        ),
      );
    const mailed = db
      .update(enquiries)
      .set({ notifyTriedAt: time, ...(!error && { notifiedAt: sql`coalesce(${enquiries.notifiedAt}, ${time})` }) })
      .where(among(enquiries.reference, references));
    return channel.healthKey === "mail" ? [rows, mailed] : [rows];
  });
  const [first, ...others] = statements;
  if (first) await withRetry(() => db.batch([first, ...others]));
}

/** Deletes what was sent long ago, and what is no longer to be sent. */
export async function sweep(db: Database, channels: Channel[], now: Date): Promise<void> {
  const longAgo = minutesBefore(now, retention.deliveryDays * 24 * 60);
  // A channel that was turned off may come back, and spam may be a slip that is undone.
  const isTurnedOff = not(
    among(
      outbox.channel,
      channels.map(({ name }) => name),
    ),
  );
  const isSpam = hasEnquiry(eq(enquiries.status, "spam"));
  await db.batch([
    db
      .delete(outbox)
      .where(
        or(
          lt(outbox.sentAt, longAgo),
          and(isTurnedOff, sql`coalesce(${outbox.queuedAt}, '') < ${longAgo}`, isNull(outbox.sentAt)),
        ),
      ),
    ...channels.map((channel) =>
      db.delete(outbox).where(and(isUnsentOn(channel), not(isWanted(channel, now)), not(isSpam))),
    ),
  ]);
}
