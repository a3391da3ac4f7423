import { and, desc, eq, gt, gte, lt, max, type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries, mailLog } from "../db/schema";
import { durationOf, readReport } from "../enquiries/report";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import { type ListLine, listEmail } from "./emails";
import { hasJobsMailbox, type Mailbox, mailboxesFor } from "./mailboxes";
import { sendEmail } from "./mailer";
import { alertPolicy, minutesBefore } from "./policy";

const longestList = 200;

/** A mail that lists enquiries in the morning. */
interface List {
  kind: (typeof mailLog.kind.enumValues)[number];
  /** Monday is 1. */
  weekdays: number[];
  /** `scope` matches the enquiries that the mailbox may see. With no lines, no mail is sent. */
  write: (
    db: Database,
    scope: SQL | undefined,
    lastSent: string,
    now: string,
  ) => Promise<[subject: string, lines: ListLine[]]>;
}

async function sectionOf(db: Database, heading: string, where?: SQL): Promise<{ total: number; lines: ListLine[] }> {
  const newest = await db.select().from(enquiries).where(where).orderBy(desc(enquiries.createdAt)).limit(longestList);
  const total = await db.$count(enquiries, where);
  const more = total > newest.length ? [`… and ${total - newest.length} more`] : [];
  return { total, lines: [`${heading}: ${total}`, ...newest, ...more] };
}

async function monthLine(db: Database, month: string): Promise<string> {
  const rows = await readReport(db, month);
  const [leads, applications] = ["leads", "applications"].map((name) => rows.find(({ section }) => section === name));
  const minutes = leads?.medianReplyMinutes ?? null;
  const reply = minutes === null ? "" : ` Median time to a reply: ${durationOf(minutes)}.`;
  return `So far in ${month}. Sales leads: ${leads?.count ?? 0}.${reply} Applications: ${applications?.count ?? 0}.`;
}

const weeklyList: List = {
  kind: "weekly",
  weekdays: [1],
  async write(db, scope, lastSent, now) {
    const open = await sectionOf(db, "Still new", and(scope, eq(enquiries.status, "new")));
    const isRecentSpam = and(scope, eq(enquiries.status, "spam"), gt(enquiries.createdAt, lastSent));
    const spam = await sectionOf(db, "Taken for spam since the last list", isRecentSpam);
    const lines = [await monthLine(db, now.slice(0, 7)), "", ...open.lines, "", ...spam.lines];
    return [`Weekly list: ${open.total} still new, ${spam.total} taken for spam`, lines];
  },
};

/** Each covers the whole days since the last one, so an enquiry is in one reminder at most. */
const reminder: List = {
  kind: "reminder",
  weekdays: [1, 2, 3, 4, 5],
  async write(db, scope, lastSent, now) {
    const cameSince = and(gte(enquiries.createdAt, lastSent.slice(0, 10)), lt(enquiries.createdAt, now.slice(0, 10)));
    const isOpen = and(scope, eq(enquiries.status, "new"), cameSince);
    const { total, lines } = await sectionOf(db, "Not yet marked as replied, closed or spam", isOpen);
    return [`Reminder: ${total} still new`, total > 0 ? lines : []];
  },
};

/** When the list last fell due. It stays due until it has gone, so an outage delays it and does not skip it. */
function dueTimeOf({ weekdays }: List, now: Date): string {
  const morning = new Date(now);
  // Just before the run at 06:00 UTC, so that the mail is there when Norway comes to work.
  morning.setUTCHours(5, 59, 0, 0);
  while (morning > now || !weekdays.includes(morning.getUTCDay())) morning.setUTCDate(morning.getUTCDate() - 1);
  return morning.toISOString();
}

async function sendList(env: Env, db: Database, list: List, mailbox: Mailbox, now: Date, scope?: SQL): Promise<void> {
  const dueAt = dueTimeOf(list, now);
  const isThisList = and(eq(mailLog.kind, list.kind), eq(mailLog.channel, mailbox.name));
  const [last] = await db
    .select({ sentAt: max(mailLog.sentAt) })
    .from(mailLog)
    .where(isThisList);
  const lastSent = last?.sentAt ?? "";
  if (lastSent >= dueAt) return;

  const [subject, lines] = await list.write(db, scope, lastSent, now.toISOString());
  // Recorded first, in one statement, so that neither a second run nor a D1 that refuses writes sends it again.
  const sentSince = db.$count(mailLog, and(isThisList, gte(mailLog.sentAt, dueAt)));
  const [entry] = await db
    .insert(mailLog)
    .select(sql`select null, ${list.kind}, ${now.toISOString()}, ${mailbox.name} where ${sentSince} = 0`)
    .returning({ id: mailLog.id });
  if (!entry || lines.length === 0) return;
  try {
    const keepsFailing = dueAt < minutesBefore(now, alertPolicy.stuckAfter.minutes);
    await sendEmail(env, mailbox.address, await listEmail(env, subject, lines), keepsFailing);
    log(`mail.${list.kind}_sent`, { channel: mailbox.name });
  } catch (error) {
    await db.delete(mailLog).where(eq(mailLog.id, entry.id));
    throw error;
  }
}

/** The weekly list and the morning's reminder. Where applications have a mailbox, no other hears of them. */
export async function sendLists(env: Env, db: Database, now: Date): Promise<void> {
  const kinds = hasJobsMailbox(env) ? enquiries.kind.enumValues : [undefined];
  const sendings = kinds.flatMap((kind) =>
    mailboxesFor(env, kind).flatMap((mailbox) =>
      [weeklyList, reminder].map((list) => sendList(env, db, list, mailbox, now, kind && eq(enquiries.kind, kind))),
    ),
  );
  await allFinished(sendings);
}
