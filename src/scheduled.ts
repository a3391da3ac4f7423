import { mailerOf } from "./alerts/mailer";
import { sendUnsent } from "./alerts/notify";
import { sendWeeklyList } from "./alerts/weekly";
import { deleteExpired } from "./enquiries/retention";
import { logError } from "./platform/log";

/** The cron's work. Each task runs whatever became of the one before, and a failure marks the run as failed. */
export async function runScheduledJobs(env: Env, now: Date): Promise<void> {
  const mailbox = mailerOf(env);
  const tasks = {
    unsent: () => mailbox && sendUnsent(mailbox, now),
    weekly: () => mailbox && sendWeeklyList(mailbox, now),
    retention: () => deleteExpired(env.DB, now),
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
