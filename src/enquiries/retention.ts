import { and, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { contactSubmissions as enquiries, mailLog } from "../db/schema";
import type { Status } from "../db/statuses";
import { log } from "../platform/log";

/** The cron deletes by these figures, and the privacy policy quotes them. */
export const retention = {
  spamDays: 30,
  closedMonths: 12,
  /** For the record of what was sent, in the outbox and the mail log. */
  deliveryDays: 30,
} as const;

const daysBefore = (now: Date, days: number): Date => new Date(now.getTime() - days * 86_400_000);

/** Twelve months before 29 February is 28 February, not 1 March. */
function monthsBefore(now: Date, months: number): Date {
  const then = new Date(now);
  then.setUTCMonth(then.getUTCMonth() - months);
  if (then.getUTCDate() !== now.getUTCDate()) then.setUTCDate(0);
  return then;
}

/**
 * Text alone would not do: a time typed into the console, such as `05.06.2026` or a number, sorts before every ISO date.
 * So the value must start with a real date, and SQLite must read all of it.
 */
function createdBefore(time: Date): SQL | undefined {
  const day = sql`substr(${enquiries.createdAt}, 1, 10)`;
  return and(
    lt(enquiries.createdAt, time.toISOString()),
    sql`date(${day}, '+0 days') = ${day}`,
    sql`julianday(${enquiries.createdAt}) < julianday(${time.toISOString()})`,
  );
}

/** Keeps the privacy policy's promise. An enquiry that is `new` or `replied` is never deleted. */
export async function deleteExpired(database: D1Database, now: Date): Promise<void> {
  const db = drizzle(database);
  const expired = (status: Status, before: Date) =>
    db.delete(enquiries).where(and(eq(enquiries.status, status), createdBefore(before)));
  const [spam, closed] = await db.batch([
    expired("spam", daysBefore(now, retention.spamDays)),
    expired("closed", monthsBefore(now, retention.closedMonths)),
    // Naming the kinds lets the index find the old rows.
    db
      .delete(mailLog)
      .where(
        and(
          inArray(mailLog.kind, mailLog.kind.enumValues),
          lt(mailLog.sentAt, daysBefore(now, retention.deliveryDays).toISOString()),
        ),
      ),
  ]);
  if (spam.meta.changes + closed.meta.changes > 0)
    log("retention.deleted", { spam: spam.meta.changes, closed: closed.meta.changes });
}
