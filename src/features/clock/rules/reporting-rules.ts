import type { Language } from "../../../i18n/languages";

/** The reporting rules and their deadlines. The ids are public: they stand in URLs and in markup. */
export const reportingRules = ["gdpr", "dsl", "nis2", "dora", "cra"] as const;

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
  "cra-24h",
  "cra-72h",
  "cra-final",
] as const;

export type ReportingRule = (typeof reportingRules)[number];
export type DeadlineId = (typeof deadlineIds)[number];

/** A moment in an incident, by the name of its parameter. `fixed` is when a vulnerability got a fix or a workaround. */
export type Milestone = "aware" | "classified" | "fixed" | `sent-${DeadlineId}`;

export const ruleOf = (id: DeadlineId): ReportingRule => id.split("-")[0] as ReportingRule;

export const sentReport = (name: `sent-${DeadlineId}`): DeadlineId => name.slice("sent-".length) as DeadlineId;

/** The moments that only this rule asks about. */
export function milestonesOf(rule: ReportingRule): Milestone[] {
  const sent = deadlineIds.filter((id) => ruleOf(id) === rule).map((id): Milestone => `sent-${id}`);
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
