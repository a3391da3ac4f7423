export const mailPolicy = {
  urgentTopic: "incident-response",
  /** Past this, what is not urgent waits for a summary. */
  mailsAnHour: 30,
  /** Short enough that a held enquiry is reported well before it counts as late. */
  minutesBetweenSummaries: 30,
  lateAfterMinutes: 60,
} as const;
