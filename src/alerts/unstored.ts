import type { Draft } from "../enquiries/draft";
import { isWithinLimit } from "../platform/limiter";
import { log } from "../platform/log";
import { unstoredEmail } from "./emails";
import { logFailure } from "./failure";
import { recipientsOf, sendToFirm } from "./mailer";
import { isUrgent } from "./policy";

/** The last resort when D1 cannot take an enquiry: one try at mailing it, as there is nowhere to keep it. Never throws. */
export async function mailUnstored(env: Env, draft: Draft): Promise<void> {
  const recipients = recipientsOf(env);
  if (draft.status === "spam" || Object.keys(recipients).length === 0) return;
  // Incidents are counted apart, so that other mail cannot use up their share.
  const isAllowed = await isWithinLimit(env.UNSTORED_LIMITER, isUrgent(draft) ? "urgent" : "other", "allow");
  if (!isAllowed) return log("mail.unstored_dropped", { topic: draft.topic });

  async function sendOn(name: "mail" | "on-call"): Promise<void> {
    const recipient = recipients[name];
    if (recipient)
      await sendToFirm(env, recipient, unstoredEmail(draft)).catch((error) => logFailure({ name, recipient }, error));
  }
  await Promise.all([sendOn("mail"), isUrgent(draft) && sendOn("on-call")]);
}
