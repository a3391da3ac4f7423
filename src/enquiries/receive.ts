import { deliverNew } from "../alerts/deliver";
import { outboxRowsFor } from "../alerts/enqueue";
import { mailUnstored } from "../alerts/unstored";
import type { Enquiry } from "../db/schema";
import { log, logError } from "../platform/log";
import type { Draft } from "./draft";
import { storeEnquiry } from "./store";

/**
 * Stores the enquiry with its outbox rows, and resolves to it, or to undefined if D1 would not take it. Either way the firm
 * is told in the background.
 */
export function receiveEnquiry(
  env: Env,
  context: Pick<ExecutionContext, "waitUntil">,
  draft: Draft,
): Promise<Enquiry | undefined> {
  const storing = outboxRowsFor(env, draft).then((rows) => storeEnquiry(env.DB, draft, rows));
  // Registered before it is awaited, so that the work goes on if the visitor's connection drops.
  context.waitUntil(
    storing.then(
      ({ enquiry, isRepeat }) => {
        log("enquiry.stored", { id: enquiry.id, topic: enquiry.topic, status: enquiry.status, isRepeat });
        return isRepeat || enquiry.status === "spam" ? undefined : deliverNew(env, enquiry);
      },
      (error) => {
        logError("enquiry.not_stored", error);
        return mailUnstored(env, draft);
      },
    ),
  );
  return storing.then(
    ({ enquiry }) => enquiry,
    () => undefined,
  );
}
