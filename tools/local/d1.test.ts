import { expect, onTestFinished, test, vi } from "vitest";
import { whenFree } from "./d1";

const locked = "D1_ERROR: database is locked: SQLITE_BUSY";

test.each([
  [locked, 5, "done"],
  ["D1_ERROR: internal error; reference = 1", 1, "done"],
  [locked, 6, "The local database is busy. Try again in a moment."],
  ["D1_ERROR: no such table: a", 1, "The database failed: D1_ERROR: no such table: a"],
])("%j, %i times, ends in %j", async (message, failures, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let tries = 0;
  const outcome = whenFree(async () => (tries++ < failures ? Promise.reject(new Error(message)) : "done"));
  const [result] = await Promise.all([outcome.catch((error) => error.message), vi.runAllTimersAsync()]);
  expect(result).toBe(expected);
});
