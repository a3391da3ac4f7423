import { logError } from "./log";
import { withTimeout } from "./timeout";

const longestLimiterMs = 1000;

/** What to do if the limiter fails. A form allows, so that no enquiry is lost. A key's gate refuses, so that nobody can guess freely. */
export type WhenDown = "allow" | "refuse";

export async function isWithinLimit(limiter: RateLimit, key: string, whenDown: WhenDown): Promise<boolean> {
  try {
    return (await withTimeout(longestLimiterMs, limiter.limit({ key }))).success;
  } catch (error) {
    logError("limiter.failed", error);
    return whenDown === "allow";
  }
}
