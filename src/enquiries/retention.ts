/** The cron deletes by these figures, and the privacy policy quotes them. */
export const retention = {
  spamDays: 30,
  closedMonths: 12,
  /** For the outbox's record of what was sent. */
  deliveryDays: 30,
  /** For all that a preview stores, since nobody reads its database. */
  previewDays: 3,
} as const;
