import { drizzle } from "drizzle-orm/d1";
import { queuesOf } from "./alerts/all-channels";
import { deliver } from "./alerts/deliver";
import { enqueueMissed } from "./alerts/enqueue";
import { sendMorningMail } from "./alerts/morning-mail";
import { sweep } from "./alerts/outbox";
import { deleteExpired, emptyPreview } from "./enquiries/erase";
import { stampStatuses } from "./enquiries/status";
import { logError } from "./platform/log";
import { withRetry } from "./platform/retry";

/** The cron's work. Each task runs whatever became of the one before, and a failure marks the run as failed. */
export async function runScheduledJobs(env: Env, now: Date): Promise<void> {
  const db = drizzle(env.DB);
  const tasks = {
    // `withRetry` also gives up on a query that stalls, and the alerts that come next have a deadline.
    enqueue: () => withRetry(() => enqueueMissed(env, db, now)),
    deliver: () => deliver(env, db, now),
    stamp: () => stampStatuses(db, now),
    morning: () => sendMorningMail(env, db, now),
    retention: () => (env.IS_PREVIEW ? emptyPreview(db, now) : deleteExpired(db, now)),
    sweep: () => sweep(db, queuesOf(env), now),
  };
  const failed: string[] = [];
  for (const [task, run] of Object.entries(tasks)) {
    try {
      await run();
    } catch (error) {
      logError("cron.failed", error, { task });
      failed.push(task);
    }
  }
  if (failed.length > 0) throw new Error(`Cron tasks failed: ${failed.join(", ")}`);
}
