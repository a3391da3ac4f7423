import type { SQL } from "drizzle-orm";
import type { Database, Statement } from "../db/database";
import type { Enquiry } from "../db/schema";
import { log, logError } from "../platform/log";
import { withRetry } from "../platform/retry";
import type { Draft } from "./draft";
import { type Consent, storeEnquiry, storeSubscriber } from "./store";

/** What receiving needs of `src/alerts`. The first two give statements for the batch that stores the row. The others never throw. */
export interface Alerter {
  enqueueEnquiry: (draft: Draft, where: SQL | undefined) => Promise<Statement[]>;
  enqueueSignup: (reference: string, where: SQL, at: string) => Statement[];
  deliver: (reference: string) => Promise<void>;
  mailUnstored: (draft: Draft) => Promise<void>;
}

type Background = Pick<ExecutionContext, "waitUntil">;

/** Resolves to the stored enquiry, or to undefined if D1 would not take it. Either way the firm is told in the background. */
export function receiveEnquiry(
  db: Database,
  alerter: Alerter,
  background: Background,
  draft: Draft,
): Promise<Enquiry | undefined> {
  const storing = withRetry(() => storeEnquiry(db, draft, (where) => alerter.enqueueEnquiry(draft, where)));
  const alerting = storing.then(
    ({ id, topic, status, reference, createdAt }) => {
      log("enquiry.stored", { id, topic, status, isRepeat: createdAt !== draft.createdAt });
      // A repeat sends nothing twice, as the outbox knows what has gone.
      return status === "spam" ? undefined : alerter.deliver(reference);
    },
    (error) => {
      logError("enquiry.not_stored", error);
      return alerter.mailUnstored(draft);
    },
  );
  // Registered before anything is awaited, so that the work goes on if the visitor's connection drops.
  background.waitUntil(alerting);
  return storing.catch(() => undefined);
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
    await withRetry(() => storeSubscriber(db, consent, at, (where) => alerter.enqueueSignup(reference, where, at)));
  } catch (error) {
    logError("subscriber.not_stored", error);
    return false;
  }
  background.waitUntil(alerter.deliver(reference));
  return true;
}
