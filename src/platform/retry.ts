const patience = { totalMs: 10_000, eachTryMs: 4000, firstPauseMs: 50, tries: 6 };

export async function withTimeout<Value>(ms: number, work: Promise<Value>): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DOMException("No answer in time", "TimeoutError")), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries a write that is safe to repeat, for ten seconds at most. D1 tells its transient errors apart only by
 * their wording, which changes, and a query can also stall; so every failure and every stall gets another try.
 */
export async function withRetry<Value>(write: () => Promise<Value>): Promise<Value> {
  const deadline = Date.now() + patience.totalMs;
  for (let attempt = 1; ; attempt++) {
    try {
      return await withTimeout(Math.min(patience.eachTryMs, deadline - Date.now()), write());
    } catch (error) {
      const pause = patience.firstPauseMs * 2 ** (attempt - 1);
      if (attempt === patience.tries || Date.now() + pause >= deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/** Like `Promise.all`, but a failure is thrown only when the rest have finished, so that it cuts none of them off. */
export async function allFinished(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
