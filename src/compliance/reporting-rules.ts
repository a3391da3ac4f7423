/** The reporting rules and their deadlines. The ids are public: they stand in addresses and in markup. */
export const reportingRules = ["gdpr", "dsl", "nis2", "dora"] as const;

export const deadlineIds = [
  "gdpr-72h",
  "dsl-24h",
  "dsl-72h",
  "dsl-final",
  "nis2-24h",
  "nis2-72h",
  "nis2-final",
  "dora-initial",
  "dora-intermediate",
  "dora-final",
] as const;

export type ReportingRule = (typeof reportingRules)[number];
export type DeadlineId = (typeof deadlineIds)[number];
