import type { Language } from "../../../i18n/languages";

/** The reporting rules and their deadlines. The ids are public: they stand in URLs and in markup. */
export const reportingRules = ["gdpr", "dsl", "nis2", "dora", "cra"] as const;

/** How long each report may take: from awareness, or `after` another report. deadlines.ts has the exceptions. */
export const timeLimits = {
  "gdpr-72h": { hours: 72 },
  "dsl-24h": { hours: 24 },
  "dsl-72h": { hours: 72 },
  "dsl-final": { months: 1, after: "dsl-24h" },
  "nis2-24h": { hours: 24 },
  "nis2-72h": { hours: 72 },
  "nis2-final": { months: 1, after: "nis2-72h" },
  "dora-initial": { hours: 24 },
  "dora-intermediate": { hours: 72, after: "dora-initial" },
  "dora-final": { months: 1, after: "dora-intermediate" },
  "cra-24h": { hours: 24 },
  "cra-72h": { hours: 72 },
  "cra-final": { months: 1, after: "cra-72h" },
} as const;

export type ReportingRule = (typeof reportingRules)[number];
export type DeadlineId = keyof typeof timeLimits;

/** A moment in an incident, by the name of its parameter. `fixed` is when a vulnerability got a fix or a workaround. */
export type Milestone = "aware" | "classified" | "fixed" | `sent-${DeadlineId}`;

export const ruleOf = (id: DeadlineId): ReportingRule => id.split("-")[0] as ReportingRule;

export const deadlineIdsOf = (rules: ReportingRule[]): DeadlineId[] =>
  (Object.keys(timeLimits) as DeadlineId[]).filter((id) => rules.includes(ruleOf(id)));

/** The moments that only this rule asks about. */
export function milestonesOf(rule: ReportingRule): Milestone[] {
  const sent = deadlineIdsOf([rule]).map((id): Milestone => `sent-${id}`);
  if (rule === "dora") return ["classified", ...sent];
  return rule === "cra" ? ["fixed", ...sent] : sent;
}

const longestTime = 60;

/** The clock's parameters, each with its longest value in characters. */
export const clockParameters = {
  aware: longestTime,
  tz: 60,
  rules: 100,
  incident: 20,
  edit: 10,
  ...Object.fromEntries(reportingRules.flatMap(milestonesOf).map((name) => [name, longestTime])),
};

/** Where the form is sent until its incident has an id. */
export const startPath = (language: Language): string => `/api/incident/${language}`;
