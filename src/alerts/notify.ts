import { and, asc, desc, eq, isNull, lte, ne, or, type SQL, sql } from "drizzle-orm";
import { type Enquiry, contactSubmissions as enquiries } from "../db/schema";
import { log, logError } from "../platform/log";
import { enquiryEmail, isUrgent, summaryEmail } from "./emails";
import { mailPolicy } from "./mail-policy";
import { type Mailer, mailerOf, minutesBefore, sendWithin } from "./mailer";

// Each mail takes up to three queries and two sends, and the free plan allows 50 calls in one run.
const batchSize = 7;
const longestSummary = 1000;
// Longer than any send takes, and shorter than the time between two runs of the cron.
const claimMinutes = 2;

/** An enquiry that somebody has already dealt with needs no mail. */
export const unsent = and(eq(enquiries.status, "new"), isNull(enquiries.notifiedAt));

export const listedColumns = {
  reference: enquiries.reference,
  createdAt: enquiries.createdAt,
  topic: enquiries.topic,
  firstName: enquiries.firstName,
  lastName: enquiries.lastName,
  email: enquiries.email,
};

const unclaimed = (now: Date): SQL | undefined =>
  and(unsent, or(isNull(enquiries.notifyTriedAt), lte(enquiries.notifyTriedAt, minutesBefore(now, claimMinutes))));

async function deliver(mailbox: Mailer, enquiry: Enquiry): Promise<void> {
  const letter = enquiryEmail(enquiry);
  // A wrong on-call address must not make the firm's copy go again every five minutes.
  const onCall =
    isUrgent(enquiry) &&
    mailbox.sendToOnCall(letter).catch((error) => logError("mail.on_call_failed", error, { id: enquiry.id }));
  await Promise.all([mailbox.send(letter), onCall]);
}

/** Never throws: what is not sent now stays unsent, for the cron. */
async function notify(mailbox: Mailer, enquiry: Enquiry, now: Date): Promise<"held" | undefined> {
  const { db } = mailbox;
  const thisOne = eq(enquiries.id, enquiry.id);
  try {
    const claimed = await db
      .update(enquiries)
      .set({ notifyTriedAt: now.toISOString() })
      .where(and(thisOne, unclaimed(now)))
      .returning({ id: enquiries.id });
    if (claimed.length === 0) return undefined;
    const most = isUrgent(enquiry) ? Number.MAX_SAFE_INTEGER : mailPolicy.mailsAnHour;
    const sent = await sendWithin(db, now, { kind: "enquiry", since: minutesBefore(now, 60), most }, () =>
      deliver(mailbox, enquiry),
    );
    await db
      .update(enquiries)
      .set(sent ? { notifiedAt: now.toISOString() } : { notifyTriedAt: null })
      .where(thisOne);
    log(sent ? "mail.sent" : "mail.held", { id: enquiry.id });
    return sent ? undefined : "held";
  } catch (error) {
    logError("mail.failed", error, { id: enquiry.id });
    return undefined;
  }
}

export async function notifyOfNew(env: Env, enquiry: Enquiry): Promise<void> {
  const mailbox = mailerOf(env);
  if (mailbox) await notify(mailbox, enquiry, new Date());
  else log("mail.no_recipient", { id: enquiry.id, advice: "The enquiry is stored. Set MAIL_TO to hear of it." });
}

async function sendSummary({ db, send }: Mailer, now: Date): Promise<void> {
  const held = await db
    .select({ id: enquiries.id, ...listedColumns })
    .from(enquiries)
    .where(and(unclaimed(now), ne(enquiries.topic, mailPolicy.urgentTopic)))
    .orderBy(asc(enquiries.createdAt))
    .limit(longestSummary);
  const allowance = {
    kind: "summary",
    since: minutesBefore(now, mailPolicy.minutesBetweenSummaries),
    most: 1,
  } as const;
  if (held.length === 0 || !(await sendWithin(db, now, allowance, () => send(summaryEmail(held))))) return;
  // One JSON list, because D1 takes at most 100 bound values.
  const ids = JSON.stringify(held.map(({ id }) => id));
  await db
    .update(enquiries)
    .set({ notifiedAt: now.toISOString() })
    .where(sql`${enquiries.id} in (select value from json_each(${ids}))`);
  log("mail.summary_sent", { count: held.length });
}

/** Whatever has waited longest since its last try goes first, so rows that always fail block no other. */
export async function sendUnsent(mailbox: Mailer, now: Date): Promise<void> {
  const urgentFirst = desc(eq(enquiries.topic, mailPolicy.urgentTopic));
  const next = (limit: number, ...order: SQL[]): Promise<Enquiry[]> =>
    mailbox.db
      .select()
      .from(enquiries)
      .where(unclaimed(now))
      .orderBy(...order, asc(enquiries.notifyTriedAt), asc(enquiries.id))
      .limit(limit);
  // Urgent ones may jump the queue for part of the batch only, or a few bad ones could fill it for ever.
  const candidates = [...(await next(4, urgentFirst)), ...(await next(batchSize))];
  const batch = [...new Map(candidates.map((enquiry) => [enquiry.id, enquiry])).values()].slice(0, batchSize);

  let overLimit = false;
  for (const enquiry of batch) {
    if (overLimit && !isUrgent(enquiry)) continue;
    if ((await notify(mailbox, enquiry, now)) === "held") overLimit = true;
  }
  if (overLimit) await sendSummary(mailbox, now);
}
