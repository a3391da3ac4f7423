import pRetry from "p-retry";
import { withTimeout } from "./timeout";

const longestTryMs = 4000;
const longestTotalMs = 10_000;

/**
 * For a query that is safe to repeat. D1 tells its transient errors apart only by their wording, which changes, and a
 * query can also stall. So every failure and every stall gets another try.
 */
export function withRetry<Value>(query: () => Promise<Value>): Promise<Value> {
  const backoff = { retries: 5, minTimeout: 50, maxRetryTime: longestTotalMs };
  const trying = pRetry(() => withTimeout(longestTryMs, query()), backoff);
  return withTimeout(longestTotalMs, trying);
}

/** Like `Promise.all`, but a failure is thrown only when the rest have finished, so that it cuts none of them off. */
export async function allFinished<Value>(work: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
