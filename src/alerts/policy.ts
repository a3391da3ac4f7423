export const alertPolicy = {
  /** Past this many on a channel, enquiries wait for the cron's digest. */
  messagesPerHour: 50,
  /** What one cron run takes on for a channel. A larger backlog takes several runs. */
  messagesPerRun: 50,
  longestDigest: 500,
  longestSendMs: 20_000,
  /** Longer than a send takes. Under a minute, so that a row that just misses one cron run still goes within six minutes. */
  firstBackoffSeconds: 45,
  /** Under the cron's five minutes, so that a channel that is back is used in the very next run. */
  longestBackoffSeconds: 240,
  /** A channel is stuck when an alert has failed this often on it, or has waited this long. */
  stuckAfter: { tries: 3, minutes: 60 },
} as const;

export const minutesBefore = (now: Date, minutes: number): string =>
  new Date(now.getTime() - minutes * 60_000).toISOString();
