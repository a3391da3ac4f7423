import { drizzle } from "drizzle-orm/d1";
import type { Enquiry } from "../db/schema";
import type { NewEnquiry } from "../enquiries/new-enquiry";
import { type Consent, storeEnquiry, storeSubscriber } from "../enquiries/store";
import { isUrgent } from "../enquiries/topics";
import { isWithinLimit } from "../platform/limiter";
import { log, logError } from "../platform/log";
import { withRetry } from "../platform/retry";
import { deliver } from "./deliver";
import { unstoredEmail } from "./emails";
import { enqueueEnquiries, enqueueSignup } from "./enqueue";
import { sendEmail } from "./mailer";
import { mailboxesOf } from "./roles";
import { logFailure } from "./send-error";

type Background = Pick<ExecutionContext, "waitUntil">;

async function deliverNow(env: Env, reference: string): Promise<void> {
  if (!env.MAIL_TO?.trim()) log("mail.no_recipient", { advice: "Set MAIL_TO to hear of enquiries." });
  await deliver(env, drizzle(env.DB), new Date(), reference).catch((error) => logError("outbox.failed", error));
}

/** The last resort when D1 cannot take an enquiry: one try at mailing it, as there is nowhere to keep it. Never throws. */
async function mailUnstored(env: Env, enquiry: NewEnquiry): Promise<void> {
  const mailboxes = mailboxesOf(env).filter(({ roles }) =>
    roles.some(({ answers }) => (answers ? answers === enquiry.kind : isUrgent(enquiry))),
  );
  if (enquiry.status === "spam" || mailboxes.length === 0) return;
  // Urgent ones are counted apart, so that other mail cannot use up their share.
  const isAllowed = await isWithinLimit(env.UNSTORED_LIMITER, isUrgent(enquiry) ? "urgent" : "other", "allow");
  if (!isAllowed) return log("mail.unstored_dropped", { topic: enquiry.topic });

  // There is no later try, so an unclear error gets the fallback too.
  const sendTo = (address: string): Promise<void> =>
    sendEmail(env, address, unstoredEmail(enquiry), true).catch((error) => logFailure("mail.failed", error, address));
  await Promise.all(mailboxes.map(({ address }) => sendTo(address)));
}

/** Resolves to the stored enquiry, or to undefined if D1 would not take it. Either way the firm is told in the background. */
export function receiveEnquiry(env: Env, background: Background, enquiry: NewEnquiry): Promise<Enquiry | undefined> {
  const db = drizzle(env.DB);
  const storing = withRetry(() =>
    storeEnquiry(db, enquiry, (where) => enqueueEnquiries(env, db, enquiry.createdAt, { enquiry, where })),
  );
  const alerting = storing.then(
    ({ id, topic, status, reference, createdAt }) => {
      log("enquiry.stored", { id, topic, status, isRepeat: createdAt !== enquiry.createdAt });
      // A repeat sends nothing twice, as the outbox knows what has gone.
      return status === "spam" ? undefined : deliverNow(env, reference);
    },
    (error) => {
      logError("enquiry.not_stored", error);
      return mailUnstored(env, enquiry);
    },
  );
  // Registered before anything is awaited, so that the work goes on if the visitor's connection drops.
  background.waitUntil(alerting);
  return storing.catch(() => undefined);
}

/** Resolves to whether D1 took the sign-up. */
export async function receiveSignup(env: Env, background: Background, consent: Consent): Promise<boolean> {
  const [db, reference, at] = [drizzle(env.DB), `signup-${crypto.randomUUID()}`, new Date().toISOString()];
  try {
    await withRetry(() => storeSubscriber(db, consent, at, (where) => enqueueSignup(env, db, reference, where, at)));
  } catch (error) {
    logError("subscriber.not_stored", error);
    return false;
  }
  background.waitUntil(deliverNow(env, reference));
  return true;
}
