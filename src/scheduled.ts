import { drizzle } from "drizzle-orm/d1";
import { channelsOf } from "./alerts/all-channels";
import { deliver } from "./alerts/deliver";
import { enqueueMissed } from "./alerts/enqueue";
import { sendLists } from "./alerts/lists";
import { sweep } from "./alerts/outbox";
import { deleteExpired } from "./enquiries/expire";
import { stampStatuses } from "./enquiries/status";
import { logError } from "./platform/log";
import { withRetry } from "./platform/retry";

/** The cron's work. Each task runs whatever became of the one before, and a failure marks the run as failed. */
export async function runScheduledJobs(env: Env, now: Date): Promise<void> {
  const [db, channels] = [drizzle(env.DB), channelsOf(env)];
  const tasks = {
    // `withRetry` also gives up on a query that stalls, and the alerts that come next have a deadline.
    enqueue: () => withRetry(() => enqueueMissed(db, channels, now)),
    deliver: () => deliver(db, channels, now),
    stamp: () => stampStatuses(db, now),
    lists: () => sendLists(env, db, now),
    retention: () => deleteExpired(db, now),
    sweep: () => sweep(db, channels, now),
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
