import { and, eq, gt, isNull, notExists, or, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { RunnableQuery } from "drizzle-orm/runnable-query";
import { sha256 } from "hono/utils/crypto";
import { contactSubmissions as enquiries, outbox } from "../db/schema";
import type { Draft } from "../enquiries/draft";
import { emailKey } from "../enquiries/fields";
import type { Alongside } from "../enquiries/store";
import { channelsOf } from "./channels";
import { headerAddress } from "./mailer";
import { alertPolicy, minutesBefore } from "./policy";

type Statement = RunnableQuery<D1Result, "sqlite"> & Promise<D1Result>;

/** An enquiry that somebody has already dealt with needs no alert. */
export const unmailed = and(eq(enquiries.status, "new"), isNull(enquiries.notifiedAt));

/** Drizzle's `insert … select` takes every column of the outbox, in order. */
const newRow = (channel: SQL, recipientHash: string | null = null) => ({
  id: sql`null`.as("id"),
  reference: enquiries.reference,
  channel: channel.as("channel"),
  recipientHash: sql`${recipientHash}`.as("recipient_hash"),
  tries: sql`0`.as("tries"),
  nextTryAt: sql`null`.as("next_try_at"),
  claim: sql`null`.as("claim"),
  aloneAt: sql`null`.as("alone_at"),
  lastError: sql`null`.as("last_error"),
  sentAt: sql`null`.as("sent_at"),
  subscriberId: sql`null`.as("subscriber_id"),
  queuedAt: sql`null`.as("queued_at"),
});

/**
 * Gives each unmailed enquiry that is not in the outbox a row for each of the firm's channels. The cron runs it on the whole
 * table, which takes in what the command line, the console or an older Worker stored, and what was marked `new` again.
 */
export function enqueueForFirm(db: DrizzleD1Database, env: Env, only?: SQL): Statement {
  // The firm's mail always gets a row, which waits until there is a recipient.
  const names = new Set(["mail", ...channelsOf(env).map(({ name }) => name)]);
  names.delete("receipt");
  const channel = sql`channels.value`;
  const waitingMail = and(eq(outbox.reference, enquiries.reference), eq(outbox.channel, "mail"), isNull(outbox.sentAt));
  // An older Worker sent the on-call copy with every try at the firm's.
  const isForOnCall = and(eq(enquiries.topic, alertPolicy.urgentTopic), isNull(enquiries.notifyTriedAt));
  const rows = db
    .select(newRow(channel))
    .from(enquiries)
    .crossJoin(sql`json_each(${JSON.stringify([...names])}) as channels`)
    .where(
      and(
        only,
        unmailed,
        notExists(db.select({ id: outbox.id }).from(outbox).where(waitingMail)),
        or(sql`${channel} != 'on-call'`, isForOnCall),
      ),
    );
  return db
    .insert(outbox)
    .select(rows)
    .onConflictDoUpdate({
      target: [outbox.reference, outbox.channel],
      // Clearing `notified_at` in the console asks for the firm's mail again.
      set: { sentAt: null, nextTryAt: null, tries: 0 },
      setWhere: eq(outbox.channel, "mail"),
    });
}

/** Both limits are checked in the insert itself, so requests that run side by side cannot pass them together. */
function enqueueReceipt(db: DrizzleD1Database, only: SQL, recipientHash: string, now: Date): Statement {
  const today = and(
    eq(outbox.channel, "receipt"),
    or(isNull(outbox.sentAt), gt(outbox.sentAt, minutesBefore(now, 24 * 60))),
  );
  const isAllowed = and(
    sql`${db.$count(outbox, today)} < ${alertPolicy.receiptsADay}`,
    sql`${db.$count(outbox, and(today, eq(outbox.recipientHash, recipientHash)))} = 0`,
  );
  const row = db
    .select(newRow(sql`'receipt'`, recipientHash))
    .from(enquiries)
    .where(and(only, unmailed, isAllowed));
  return db.insert(outbox).select(row).onConflictDoNothing();
}

/** The statements that put a new enquiry in the outbox, for the batch that stores it. */
export async function outboxRowsFor(env: Env, { email, createdAt }: Draft): Promise<Alongside> {
  const getsReceipt = channelsOf(env).some(({ name }) => name === "receipt") && headerAddress(email);
  // `kari+1@…` and `kari+2@…` reach the same person.
  const recipientHash = getsReceipt && (await sha256(emailKey(email).replace(/\+[^@]*/, "")));
  return (db, only) => [
    enqueueForFirm(db, env, only),
    ...(recipientHash ? [enqueueReceipt(db, only, recipientHash, new Date(createdAt))] : []),
  ];
}
