export const alertPolicy = {
  /** Past this many on a channel, enquiries wait for the cron's digest. */
  messagesPerHour: 50,
  /** What one cron run takes on for a channel. A larger backlog takes several runs. */
  messagesPerRun: 50,
  longestDigest: 500,
  longestSendMs: 20_000,
  /**
   * Seconds from each try to the next; the last is repeated. The first is longer than a send takes, and under a minute, so
   * that a row that just misses one cron run still goes within six minutes. All are under the cron's five minutes.
   */
  steadyWaits: [45, 90, 180, 240],
  /** From the third on, the schedule that Standard Webhooks advises: 30 minutes, then 2, 5, 10, 14, 20 and 24 hours. */
  growingWaits: [45, 240, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400],
  /** A channel is stuck when an alert has failed this often on it, or has waited this long. */
  stuckAfter: { tries: 3, minutes: 60 },
} as const;

export const minutesBefore = (now: Date, minutes: number): string =>
  new Date(now.getTime() - minutes * 60_000).toISOString();
