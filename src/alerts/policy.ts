export const alertPolicy = {
  urgentTopic: "incident-response",
  /** Past this many on a channel, enquiries wait for the cron's digest. */
  messagesAnHour: 20,
  receiptsADay: 100,
  longestSendMs: 20_000,
  /** Longer than a send and its fallback take. Under a minute, so that one skipped cron run still keeps the six minutes. */
  firstBackoffSeconds: 45,
  /** Under the cron's five minutes, so that a channel that is back is used in the very next run. */
  longestBackoffSeconds: 240,
  longestReceiptBackoffSeconds: 3600,
  /** A channel is stuck when an enquiry has failed this often on it, or has waited this long. */
  stuckAfter: { tries: 3, minutes: 60 },
} as const;

/**
 * How many messages of their own one cron run sends. If every mail fails and so does its fallback,
 * the run still stays within the free plan's 50 queries and subrequests.
 */
export const messagesARun = { mail: 4, "on-call": 2, chat: 2, receipt: 2 } as const;

export const isUrgent = ({ topic }: { topic: string }): boolean => topic === alertPolicy.urgentTopic;

export const minutesBefore = (now: Date, minutes: number): string =>
  new Date(now.getTime() - minutes * 60_000).toISOString();
