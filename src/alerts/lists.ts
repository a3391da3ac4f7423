import { and, desc, eq, getTableColumns, gt, gte, lt, max, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import type { Database } from "../db/database";
import { type Enquiry, contactSubmissions as enquiries, mailLog } from "../db/schema";
import { durationOf, readReport } from "../enquiries/report";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import { howToRead, type Listing, listEmail, textOf } from "./emails";
import { hasJobsMailbox, type Mailbox, mailboxesFor } from "./mailboxes";
import { type Email, sendWithFallback } from "./mailer";
import { alertPolicy, minutesBefore } from "./policy";

const longestList = 200;

// Just before 06:00 UTC, so that the mail is there when Norway comes to work.
const morning = "T05:59:00.000Z";

const dayOf = (time: string): string => time.slice(0, 10);

/** A mail that lists enquiries at a set time. */
interface List {
  kind: (typeof mailLog.kind.enumValues)[number];
  /** When the latest one fell due. It stays due until it has gone, so an outage delays it and does not skip it. */
  dueAt: (now: Date) => string | undefined;
  /** `theirs` matches what this mailbox may see. Resolves to nothing if there is nothing to say. */
  read: (db: Database, theirs: SQL | undefined, lastSent: string, now: Date) => Promise<Writer | undefined>;
}

type Writer = (list: Listing) => Promise<Email>;

type Tally = (Enquiry & { total: number })[];

const tally = async (db: Database, ...conditions: (SQL | undefined)[]): Promise<Tally> =>
  db
    .select({ ...getTableColumns(enquiries), total: sql<number>`count(*) over ()` })
    .from(enquiries)
    .where(and(...conditions))
    .orderBy(desc(enquiries.createdAt))
    .limit(longestList);

const totalOf = (newest: Tally): number => newest[0]?.total ?? 0;

const paragraphOf = async (heading: string, newest: Tally, list: Listing): Promise<string[]> => [
  `${heading}: ${totalOf(newest)}`,
  ...(await list(newest)),
  ...(totalOf(newest) > newest.length ? [`… and ${totalOf(newest) - newest.length} more`] : []),
];

async function monthLine(db: Database, now: Date): Promise<string> {
  const month = now.toISOString().slice(0, 7);
  const rows = await readReport(db, month);
  const [leads, applications] = ["leads", "applications"].map((name) => rows.find(({ section }) => section === name));
  const minutes = leads?.medianReplyMinutes ?? null;
  const reply = minutes === null ? "" : ` Median time to a reply: ${durationOf(minutes)}.`;
  return `So far in ${month}. Sales leads: ${leads?.count ?? 0}.${reply} Applications: ${applications?.count ?? 0}.`;
}

const weeklyList: List = {
  kind: "weekly",
  dueAt(now) {
    const daysSinceMonday = (now.getUTCDay() + 6) % 7;
    const monday = (days: number): string => dayOf(minutesBefore(now, days * 24 * 60)) + morning;
    return [monday(daysSinceMonday), monday(daysSinceMonday + 7)].find((time) => time <= now.toISOString());
  },
  async read(db, theirs, lastSent, now) {
    const open = await tally(db, theirs, eq(enquiries.status, "new"));
    const spam = await tally(db, theirs, eq(enquiries.status, "spam"), gt(enquiries.createdAt, lastSent));
    const month = await monthLine(db, now);
    return async (list) => ({
      subject: `Weekly list: ${totalOf(open)} still new, ${totalOf(spam)} taken for spam`,
      text: textOf(
        [month],
        await paragraphOf("Still new", open, list),
        await paragraphOf("Taken for spam since the last list", spam, list),
        [howToRead],
      ),
    });
  },
};

/** Each takes the days since the last one, so an enquiry is in one reminder at most. */
const reminder: List = {
  kind: "reminder",
  dueAt(now) {
    const time = dayOf(now.toISOString()) + morning;
    const isWeekend = [0, 6].includes(now.getUTCDay());
    return isWeekend || time > now.toISOString() ? undefined : time;
  },
  async read(db, theirs, lastSent, now) {
    const cameSince = and(gte(enquiries.createdAt, dayOf(lastSent)), lt(enquiries.createdAt, dayOf(now.toISOString())));
    const open = await tally(db, theirs, eq(enquiries.status, "new"), cameSince);
    if (open.length === 0) return undefined;
    return async (list) => ({
      subject: `Reminder: ${totalOf(open)} still new`,
      text: textOf(await paragraphOf("Not yet marked as replied, closed or spam", open, list), [howToRead]),
    });
  },
};

async function sendList(env: Env, list: List, mailbox: Mailbox, theirs: SQL | undefined, now: Date): Promise<void> {
  const dueAt = list.dueAt(now);
  if (!dueAt) return;
  const db = drizzle(env.DB);
  const isThisList = and(eq(mailLog.kind, list.kind), eq(mailLog.channel, mailbox.name));
  const [last] = await db
    .select({ sentAt: max(mailLog.sentAt) })
    .from(mailLog)
    .where(isThisList);
  const lastSent = last?.sentAt ?? "";
  if (lastSent >= dueAt) return;

  const write = await list.read(db, theirs, lastSent, now);
  // Recorded first, in one statement, so that neither a second run nor a D1 that refuses writes sends it again.
  const sentSince = db.$count(mailLog, and(isThisList, gte(mailLog.sentAt, dueAt)));
  const [entry] = await db
    .insert(mailLog)
    .select(sql`select null, ${list.kind}, ${now.toISOString()}, ${mailbox.name} where ${sentSince} = 0`)
    .returning({ id: mailLog.id });
  if (!entry) return;
  try {
    const keepsFailing = dueAt < minutesBefore(now, alertPolicy.stuckAfter.minutes);
    if (write) await sendWithFallback(env, mailbox.address, await listEmail(env, now, write), keepsFailing);
  } catch (error) {
    await db.delete(mailLog).where(eq(mailLog.id, entry.id));
    throw error;
  }
  if (write) log(`mail.${list.kind}_sent`, { channel: mailbox.name });
  await db.delete(mailLog).where(and(isThisList, lt(mailLog.id, entry.id)));
}

/** The weekly list and the morning's reminder. Where applications have a mailbox, no other hears of them. */
export async function sendLists(env: Env, now: Date): Promise<void> {
  const kinds = hasJobsMailbox(env) ? (["enquiry", "application"] as const) : [null];
  const sendings = kinds.flatMap((kind) =>
    mailboxesFor(env, kind).flatMap((mailbox) =>
      [weeklyList, reminder].map((list) =>
        sendList(env, list, mailbox, kind ? eq(enquiries.kind, kind) : undefined, now),
      ),
    ),
  );
  await allFinished(sendings);
}
