import { drizzle } from "drizzle-orm/d1";
import { deliverWaiting } from "./alerts/deliver";
import { enqueueForFirm } from "./alerts/enqueue";
import { sweep } from "./alerts/outbox";
import { sendWeeklyList } from "./alerts/weekly";
import { deleteExpired } from "./enquiries/retention";
import { logError } from "./platform/log";
import { withTimeout } from "./platform/retry";

// A D1 query can stall for a minute, and the alerts that come next have a deadline.
const longestEnqueueMs = 4000;

/** The cron's work. Each task runs whatever became of the one before, and a failure marks the run as failed. */
export async function runScheduledJobs(env: Env, now: Date): Promise<void> {
  const db = drizzle(env.DB);
  const tasks = {
    enqueue: () => withTimeout(longestEnqueueMs, enqueueForFirm(db, env)),
    deliver: () => deliverWaiting(env, now),
    weekly: () => sendWeeklyList(env, now),
    retention: () => deleteExpired(env.DB, now),
    sweep: () => sweep(db, now),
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
