import { logError } from "./log";
import { withTimeout } from "./retry";

const longestLimiterMs = 1000;

/** What to do if the limiter fails: better a flood than a lost enquiry, but no endless guessing. */
export type WhenDown = "allow" | "refuse";

export async function isWithinLimit(limiter: RateLimit, key: string, whenDown: WhenDown): Promise<boolean> {
  try {
    return (await withTimeout(longestLimiterMs, limiter.limit({ key }))).success;
  } catch (error) {
    logError("limiter.failed", error);
    return whenDown === "allow";
  }
}
