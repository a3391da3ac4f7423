import { and, desc, eq, gt, max, type SQL, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { contactSubmissions as enquiries, mailLog } from "../db/schema";
import { log } from "../platform/log";
import { withDeskLinks } from "./desk-link";
import { referencesOf, type Tally, weeklyEmail } from "./emails";
import { recipientsOf, sendWithFallback } from "./mailer";

const longestList = 200;
const weekMs = 7 * 24 * 3_600_000;
// A Monday, just before 06:00 UTC: the list is there when Oslo comes to work.
const someMonday = Date.UTC(2024, 0, 1, 5, 59);

async function tally(env: Env, where: SQL | undefined, now: Date): Promise<Tally> {
  const { reference, createdAt, topic, firstName, lastName, email } = enquiries;
  const newest = await drizzle(env.DB)
    .select({ reference, createdAt, topic, firstName, lastName, email, total: sql<number>`count(*) over ()` })
    .from(enquiries)
    .where(where)
    .orderBy(desc(createdAt))
    .limit(longestList);
  return { total: newest[0]?.total ?? 0, newest: await withDeskLinks(env, newest, now) };
}

/** Due from Monday morning until it has gone, so that a mail outage delays it and does not skip it. */
export async function sendWeeklyList(env: Env, now: Date): Promise<void> {
  const to = recipientsOf(env).mail;
  if (!to) return;
  const db = drizzle(env.DB);
  const isWeekly = eq(mailLog.kind, "weekly");
  const weekStart = new Date(now.getTime() - ((now.getTime() - someMonday) % weekMs)).toISOString();
  const [last] = await db
    .select({ sentAt: max(mailLog.sentAt) })
    .from(mailLog)
    .where(isWeekly);
  const lastSent = last?.sentAt ?? "";
  if (lastSent > weekStart) return;

  const open = await tally(env, eq(enquiries.status, "new"), now);
  const spam = await tally(env, and(eq(enquiries.status, "spam"), gt(enquiries.createdAt, lastSent)), now);
  // Recorded first, in one statement, so that neither a second run nor a D1 that refuses writes sends it again.
  const sentThisWeek = db.$count(mailLog, and(isWeekly, gt(mailLog.sentAt, weekStart)));
  const [entry] = await db
    .insert(mailLog)
    .select(sql`select null, 'weekly', ${now.toISOString()}, 'mail' where ${sentThisWeek} = 0`)
    .returning({ id: mailLog.id });
  if (!entry) return;
  try {
    await sendWithFallback(env, to, weeklyEmail(open, spam), weeklyEmail(open, spam, referencesOf));
  } catch (error) {
    await db.delete(mailLog).where(eq(mailLog.id, entry.id));
    throw error;
  }
  log("mail.weekly_sent", { open: open.total, spam: spam.total });
}
