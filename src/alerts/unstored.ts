import type { Draft } from "../enquiries/draft";
import { isUrgent } from "../enquiries/topics";
import { isWithinLimit } from "../platform/limiter";
import { log } from "../platform/log";
import { enquiryEmail } from "./emails";
import { mailboxesFor, onCallMailboxes } from "./mailboxes";
import { sendEmail } from "./mailer";
import { logFailure } from "./send-error";

const preface = `The database did not confirm this enquiry, so it is not stored and this mail may be the only copy.
The visitor saw an error, and may send it again. To record it: npm run enquiries -- add --help`;

/** The last resort when D1 cannot take an enquiry: one try at mailing it, as there is nowhere to keep it. Never throws. */
export async function mailUnstored(env: Env, draft: Draft): Promise<void> {
  const mailboxes = [...mailboxesFor(env, draft.kind), ...(isUrgent(draft) ? onCallMailboxes(env) : [])];
  if (draft.status === "spam" || mailboxes.length === 0) return;
  // Urgent ones are counted apart, so that other mail cannot use up their share.
  const isAllowed = await isWithinLimit(env.UNSTORED_LIMITER, isUrgent(draft) ? "urgent" : "other", "allow");
  if (!isAllowed) return log("mail.unstored_dropped", { topic: draft.topic });

  const email = enquiryEmail(draft, "NOT STORED", preface);
  // There is no later try, so an unclear error gets the fallback too.
  const sendTo = (address: string): Promise<void> =>
    sendEmail(env, address, email, true).catch((error) => logFailure("mail.failed", error, address));
  await Promise.all(mailboxes.map(({ address }) => sendTo(address)));
}
