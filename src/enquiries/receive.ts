import type { SQL } from "drizzle-orm";
import type { Database, Statement } from "../db/database";
import type { Enquiry } from "../db/schema";
import { log, logError } from "../platform/log";
import type { Draft } from "./draft";
import { type Consent, storeEnquiry, storeSubscriber } from "./store";

/** How the firm gets to hear. The statements join the batch that stores the row, and no telling ever throws. */
export interface Alerter {
  enqueueEnquiry: (draft: Draft, where: SQL | undefined) => Promise<Statement[]>;
  enqueueSignup: (reference: string, where: SQL, at: string) => Statement[];
  tellOfEnquiry: (enquiry: Enquiry) => Promise<void>;
  tellOfSignup: (reference: string) => Promise<void>;
  tellOfUnstored: (draft: Draft) => Promise<void>;
}

type Background = Pick<ExecutionContext, "waitUntil">;

/** Resolves to the stored enquiry, or to undefined if D1 would not take it. Either way the firm is told in the background. */
export function receiveEnquiry(
  db: Database,
  alerter: Alerter,
  background: Background,
  draft: Draft,
): Promise<Enquiry | undefined> {
  const storing = storeEnquiry(db, draft, (where) => alerter.enqueueEnquiry(draft, where));
  // Registered before it is awaited, so that the work goes on if the visitor's connection drops.
  background.waitUntil(
    storing.then(
      ({ enquiry, isRepeat }) => {
        log("enquiry.stored", { id: enquiry.id, topic: enquiry.topic, status: enquiry.status, isRepeat });
        return isRepeat || enquiry.status === "spam" ? undefined : alerter.tellOfEnquiry(enquiry);
      },
      (error) => {
        logError("enquiry.not_stored", error);
        return alerter.tellOfUnstored(draft);
      },
    ),
  );
  return storing.then(
    ({ enquiry }) => enquiry,
    () => undefined,
  );
}

/** Resolves to whether D1 took the sign-up. */
export async function receiveSignup(
  db: Database,
  alerter: Alerter,
  background: Background,
  consent: Consent,
): Promise<boolean> {
  const [reference, at] = [`signup-${crypto.randomUUID()}`, new Date().toISOString()];
  try {
    await storeSubscriber(db, consent, at, (where) => alerter.enqueueSignup(reference, where, at));
  } catch (error) {
    logError("subscriber.not_stored", error);
    return false;
  }
  background.waitUntil(alerter.tellOfSignup(reference));
  return true;
}
