import type { Draft } from "../enquiries/draft";
import { isUrgent } from "../enquiries/topics";
import { isWithinLimit } from "../platform/limiter";
import { log } from "../platform/log";
import { unstoredEmail } from "./emails";
import { mailboxesFor, onCallMailboxes } from "./mailboxes";
import { sendWithFallback } from "./mailer";
import { logFailure } from "./send-error";

/** The last resort when D1 cannot take an enquiry: one try at mailing it, as there is nowhere to keep it. Never throws. */
export async function mailUnstored(env: Env, draft: Draft): Promise<void> {
  const mailboxes = [...mailboxesFor(env, draft.kind), ...(isUrgent(draft) ? onCallMailboxes(env) : [])];
  if (draft.status === "spam" || mailboxes.length === 0) return;
  // Urgent ones are counted apart, so that other mail cannot use up their share.
  const isAllowed = await isWithinLimit(env.UNSTORED_LIMITER, isUrgent(draft) ? "urgent" : "other", "allow");
  if (!isAllowed) return log("mail.unstored_dropped", { topic: draft.topic });

  await Promise.all(
    mailboxes.map(({ address }) =>
      // There is no later try, so an unclear error gets the fallback too.
      sendWithFallback(env, address, unstoredEmail(draft), true).catch((error) =>
        logFailure({ failureEvent: "mail.failed", recipient: address }, error),
      ),
    ),
  );
}
