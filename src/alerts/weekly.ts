import { and, desc, eq, gt, max, type SQL } from "drizzle-orm";
import { contactSubmissions as enquiries, mailLog } from "../db/schema";
import { log } from "../platform/log";
import { type Tally, weeklyEmail } from "./emails";
import { type Mailer, sendWithin } from "./mailer";
import { listedColumns } from "./notify";

const longestList = 200;
const weekMs = 7 * 24 * 3_600_000;
// A Monday, just before 06:00 UTC: the list is there when Oslo comes to work.
const someMonday = Date.UTC(2024, 0, 1, 5, 59);

/** Due from Monday morning until it has gone, so that a mail outage delays it and does not skip it. */
export async function sendWeeklyList({ db, send }: Mailer, now: Date): Promise<void> {
  const weekStart = new Date(now.getTime() - ((now.getTime() - someMonday) % weekMs)).toISOString();
  const [last] = await db
    .select({ sentAt: max(mailLog.sentAt) })
    .from(mailLog)
    .where(eq(mailLog.kind, "weekly"));
  const lastSent = last?.sentAt ?? "";
  if (lastSent > weekStart) return;

  const tally = async (where: SQL | undefined): Promise<Tally> => ({
    total: await db.$count(enquiries, where),
    newest: await db
      .select(listedColumns)
      .from(enquiries)
      .where(where)
      .orderBy(desc(enquiries.createdAt))
      .limit(longestList),
  });
  const open = await tally(eq(enquiries.status, "new"));
  const spam = await tally(and(eq(enquiries.status, "spam"), gt(enquiries.createdAt, lastSent)));
  const sent = await sendWithin(db, now, { kind: "weekly", since: weekStart, most: 1 }, () =>
    send(weeklyEmail(open, spam)),
  );
  if (sent) log("mail.weekly_sent", { open: open.total, spam: spam.total });
}
