import { and, eq, gt, sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { mailLog } from "../db/schema";
import { withTimeout } from "../platform/retry";
import type { Email } from "./emails";

const longestSendMs = 20_000;

/** The firm's mailbox, and the database that records what was sent to it. */
export interface Mailer {
  db: DrizzleD1Database;
  send: (letter: Email) => Promise<void>;
  sendToOnCall: (letter: Email) => Promise<void>;
}

/** Undefined when no recipient is configured. */
export function mailerOf(env: Env): Mailer | undefined {
  const to = env.MAIL_TO?.trim();
  const onCall = env.MAIL_ON_CALL?.trim();
  if (!to) return undefined;
  const sendTo = async (address: string, letter: Email): Promise<void> => {
    await withTimeout(longestSendMs, env.MAIL.send({ from: env.MAIL_FROM?.trim() || to, to: address, ...letter }));
  };
  return {
    db: drizzle(env.DB),
    send: (letter) => sendTo(to, letter),
    sendToOnCall: async (letter) => (onCall && onCall !== to ? sendTo(onCall, letter) : undefined),
  };
}

export const minutesBefore = (now: Date, minutes: number): string =>
  new Date(now.getTime() - minutes * 60_000).toISOString();

interface Allowance {
  kind: typeof mailLog.$inferSelect.kind;
  since: string;
  most: number;
}

/**
 * Runs `send` unless that many mails of the kind have gone since that time, and says whether it did.
 * The place is taken in one statement, so requests that run side by side cannot overshoot together.
 */
export async function sendWithin(
  db: DrizzleD1Database,
  now: Date,
  { kind, since, most }: Allowance,
  send: () => Promise<void>,
): Promise<boolean> {
  const recent = and(eq(mailLog.kind, kind), gt(mailLog.sentAt, since));
  const [place] = await db.all<{ id: number }>(
    sql`insert into ${mailLog} (kind, sent_at) select ${kind}, ${now.toISOString()} where (select count(*) from ${mailLog} where ${recent}) < ${most} returning id`,
  );
  if (!place) return false;
  try {
    await send();
    return true;
  } catch (error) {
    await db.delete(mailLog).where(eq(mailLog.id, place.id));
    throw error;
  }
}
