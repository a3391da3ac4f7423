import { and, desc, eq, gt, gte, inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { enquiries, mailLog, monthlyReport } from "../db/schema";
import { durationOf } from "../enquiries/details";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import { type ListLine, listEmail } from "./emails";
import { sendEmail } from "./mailer";
import { alertPolicy, minutesBefore } from "./policy";
import { type Mailbox, mailboxesOf } from "./roles";

const longestList = 200;
const [sunday, monday, saturday] = [0, 1, 6];

async function sectionOf(db: Database, heading: string, where?: SQL): Promise<{ total: number; lines: ListLine[] }> {
  const newest = await db.select().from(enquiries).where(where).orderBy(desc(enquiries.createdAt)).limit(longestList);
  const total = await db.$count(enquiries, where);
  const more = total > newest.length ? [`… and ${total - newest.length} more`] : [];
  return { total, lines: [`${heading}: ${total}`, ...newest, ...more] };
}

async function monthLine(db: Database, month: string): Promise<string> {
  const rows = await db.select().from(monthlyReport).where(eq(monthlyReport.month, month));
  const [leads, applications] = ["leads", "applications"].map((name) => rows.find(({ section }) => section === name));
  const minutes = leads?.medianReplyMinutes ?? null;
  const reply = minutes === null ? "" : ` Median time to a reply: ${durationOf(minutes)}.`;
  return `So far in ${month}. Sales leads: ${leads?.count ?? 0}.${reply} Applications: ${applications?.count ?? 0}.`;
}

/** What is still new, if anything. Monday's always goes, and adds the month's counts and the week's spam. */
async function write(db: Database, scope: SQL, morning: Date): Promise<[subject: string, ListLine[]] | undefined> {
  const open = await sectionOf(db, "Still new", and(scope, eq(enquiries.status, "new")));
  const subject = `This morning: ${open.total} still new`;
  if (morning.getUTCDay() !== monday) return open.total > 0 ? [subject, open.lines] : undefined;
  const isSpam = eq(enquiries.status, "spam");
  const isThisWeek = gt(enquiries.createdAt, minutesBefore(morning, 7 * 24 * 60));
  const spam = await sectionOf(db, "Taken for spam since last Monday", and(scope, isSpam, isThisWeek));
  const counts = await monthLine(db, morning.toISOString().slice(0, 7));
  return [`${subject}, ${spam.total} taken for spam`, [counts, "", ...open.lines, "", ...spam.lines]];
}

/** The mail stays due until it has gone, so an outage delays it and does not skip it. */
function lastWorkingMorning(now: Date): Date {
  const morning = new Date(now);
  // Just before the run at 06:00 UTC, so that the mail is there when Norway comes to work.
  morning.setUTCHours(5, 59, 0, 0);
  while (morning > now || [saturday, sunday].includes(morning.getUTCDay()))
    morning.setUTCDate(morning.getUTCDate() - 1);
  return morning;
}

async function sendTo(env: Env, db: Database, { name, address, roles }: Mailbox, now: Date): Promise<void> {
  const kinds = roles.flatMap(({ answers }) => answers ?? []);
  if (kinds.length === 0) return;
  const morning = lastWorkingMorning(now);
  const dueAt = morning.toISOString();
  const isDone = and(eq(mailLog.kind, "morning"), eq(mailLog.channel, name), gte(mailLog.sentAt, dueAt));
  if ((await db.$count(mailLog, isDone)) > 0) return;

  const written = await write(db, inArray(enquiries.kind, kinds), morning);
  // Recorded first, in one statement, so that neither a second run nor a D1 that refuses writes sends it again.
  const [entry] = await db
    .insert(mailLog)
    .select(sql`select null, 'morning', ${now.toISOString()}, ${name} where ${db.$count(mailLog, isDone)} = 0`)
    .returning({ id: mailLog.id });
  if (!entry || !written) return;
  try {
    const keepsFailing = dueAt < minutesBefore(now, alertPolicy.stuckAfter.minutes);
    await sendEmail(env, address, await listEmail(env, ...written), keepsFailing);
    log("mail.morning_sent");
  } catch (error) {
    await db.delete(mailLog).where(eq(mailLog.id, entry.id));
    throw error;
  }
}

/** A mailbox hears only of the kinds that it answers. */
export async function sendMorningMail(env: Env, db: Database, now: Date): Promise<void> {
  await allFinished(mailboxesOf(env).map((mailbox) => sendTo(env, db, mailbox, now)));
}
