export const alertPolicy = {
  /** Past this many on a channel, enquiries wait for the cron's digest. */
  messagesPerHour: 50,
  /** What one cron run takes on for a channel. A larger backlog takes several runs. */
  messagesPerRun: 50,
  longestDigest: 500,
  longestSendMs: 20_000,
  /**
   * Seconds from a try to the next. The first is longer than a send takes, and under a minute, so that a row that just
   * misses one cron run still goes within six minutes. A row that backs off goes on to what Standard Webhooks advises.
   */
  waits: [45, 240, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400],
  /** A channel is stuck when an alert has failed this often on it, or has waited this long. */
  stuckAfter: { tries: 3, minutes: 60 },
} as const;

export const minutesBefore = (now: Date, minutes: number): string =>
  new Date(now.getTime() - minutes * 60_000).toISOString();
