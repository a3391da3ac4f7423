import { and, desc, eq, exists, gt, inArray, isNull, lt, lte, ne, not, or, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type ChannelName, channelNames } from "../db/channels";
import { contactSubmissions as enquiries, outbox } from "../db/schema";
import { retention } from "../enquiries/retention";
import { withRetry } from "../platform/retry";
import type { Headline } from "./chat";
import { suppressedCode } from "./mailer";
import { alertPolicy, minutesBefore } from "./policy";

// The outcomes of one run travel as one bound value, which D1 caps at 2 MB.
const mostInOneRun = 40_000;

/** The mail service's codes for an address that no later try will reach. */
const badAddressCodes = [suppressedCode, "E_VALIDATION_ERROR", "E_DELIVERY_FAILED"];

const ofItsEnquiry = eq(enquiries.reference, outbox.reference);
const urgentFirst = [desc(eq(enquiries.topic, alertPolicy.urgentTopic)), outbox.id];

/** Whether a row, joined with its enquiry, is still to be sent. */
export const isWaiting = (now: Date): SQL | undefined =>
  and(
    isNull(outbox.sentAt),
    eq(enquiries.status, "new"),
    or(ne(outbox.channel, "mail"), isNull(enquiries.notifiedAt)),
    or(
      ne(outbox.channel, "receipt"),
      and(
        gt(enquiries.createdAt, minutesBefore(now, 24 * 60)),
        not(inArray(sql`coalesce(${outbox.lastError}, '')`, badAddressCodes)),
      ),
    ),
  );

export interface Wanted {
  channel: ChannelName;
  /** This enquiry only. */
  reference?: string;
  /** The most messages of their own to send now, and within an hour. */
  alone: number;
  aloneAnHour: number;
  /** Whether to take the rest too, for a digest. */
  rest: boolean;
}

export type Claimed = Headline & { isAlone: boolean };

/**
 * Takes the rows that are due, urgent first. One statement counts the hour's messages and takes its share of them, so senders
 * that run side by side never overshoot together. The backoff starts here, so a sender that dies needs no cleaning up.
 */
export function claim(db: DrizzleD1Database, wanted: Wanted, now: Date): Promise<Claimed[]> {
  const [time, token] = [now.toISOString(), crypto.randomUUID()];
  const onChannel = eq(outbox.channel, wanted.channel);
  const theirs = and(onChannel, wanted.reference ? eq(outbox.reference, wanted.reference) : undefined);
  const due = () =>
    db
      .select({ id: outbox.id })
      .from(outbox)
      .innerJoin(enquiries, ofItsEnquiry)
      .where(and(theirs, isWaiting(now), or(isNull(outbox.nextTryAt), lte(outbox.nextTryAt, time))))
      .orderBy(...urgentFirst);
  const thisHour = db.$count(outbox, and(onChannel, gt(outbox.aloneAt, minutesBefore(now, 60))));
  const room = sql`max(0, min(${wanted.alone}, ${wanted.aloneAnHour} - ${thisHour}))`;
  const goesAlone = sql`${outbox.id} in (${due().getSQL()} limit ${room})`;
  const longestBackoff =
    wanted.channel === "receipt" ? alertPolicy.longestReceiptBackoffSeconds : alertPolicy.longestBackoffSeconds;
  const backoff = sql`min(${alertPolicy.firstBackoffSeconds} << min(${outbox.tries}, 10), ${longestBackoff})`;

  // The token finds the rows again when D1 took the claim but its answer was lost.
  return withRetry(async () => {
    const [, claimed] = await db.batch([
      db
        .update(outbox)
        .set({
          claim: token,
          tries: sql`${outbox.tries} + 1`,
          nextTryAt: sql`strftime('%Y-%m-%dT%H:%M:%fZ', ${time}, ${backoff} || ' seconds')`,
          aloneAt: sql`iif(${goesAlone}, ${time}, null)`,
        })
        .where(wanted.rest ? inArray(outbox.id, due().limit(mostInOneRun)) : goesAlone),
      db
        .select({
          reference: enquiries.reference,
          topic: enquiries.topic,
          language: enquiries.language,
          isAlone: sql`${outbox.aloneAt} is not null`.mapWith(Boolean),
        })
        .from(outbox)
        .innerJoin(enquiries, ofItsEnquiry)
        .where(and(theirs, isNull(outbox.sentAt), eq(outbox.claim, token)))
        .orderBy(isNull(outbox.aloneAt), ...urgentFirst),
    ]);
    return claimed;
  });
}

/** By reference: `alone` or `digest` for what was sent, and else the error's code. */
export type Outcomes = Record<string, string>;

export async function record(
  db: DrizzleD1Database,
  channel: ChannelName,
  outcomes: Outcomes,
  now: Date,
): Promise<void> {
  const time = now.toISOString();
  // One JSON value, because D1 takes at most 100 bound ones.
  const each = sql`json_each(${JSON.stringify(outcomes)}) as outcome`;
  const wasSent = sql`outcome.value in ('alone', 'digest')`;
  const rows = db
    .update(outbox)
    .set({
      sentAt: sql`iif(${wasSent}, ${time}, ${outbox.sentAt})`,
      lastError: sql`iif(${wasSent}, null, outcome.value)`,
      // A message that failed gives its place in the hour back.
      aloneAt: sql`iif(outcome.value = 'alone', ${time}, null)`,
    })
    .from(each)
    // The plus keeps SQLite from walking the whole channel, and the JSON once for each of its rows.
    .where(and(sql`${outbox.reference} = outcome.key`, sql`+${outbox.channel} = ${channel}`));
  const mailed = db
    .update(enquiries)
    .set({ notifyTriedAt: time, notifiedAt: sql`iif(${wasSent}, ${time}, ${enquiries.notifiedAt})` })
    .from(each)
    .where(sql`${enquiries.reference} = outcome.key`);
  await withRetry(() => db.batch(channel === "mail" ? [rows, mailed] : [rows]));
}

/** Deletes what was sent long ago, and what is no longer to be sent. */
export async function sweep(db: DrizzleD1Database, now: Date): Promise<void> {
  const stillWaiting = exists(
    db
      .select({ id: enquiries.id })
      .from(enquiries)
      .where(and(ofItsEnquiry, isWaiting(now))),
  );
  // Naming the channels lets the index find the rows.
  const anyChannel = inArray(outbox.channel, channelNames);
  await db
    .delete(outbox)
    .where(
      or(
        and(anyChannel, lt(outbox.sentAt, minutesBefore(now, retention.deliveryDays * 24 * 60))),
        and(anyChannel, isNull(outbox.sentAt), not(stillWaiting)),
      ),
    );
}
