import type { Clock } from "../rules/clock";
import type { ClockText } from "../rules/clock-text";
import { sentReport } from "../rules/reporting-rules";

export type FieldName = keyof Clock["problems"];

export function labelOf(name: FieldName, { t, reportName }: ClockText): string {
  if (name === "tz") return t.zone();
  if (name === "incident") return t.incidentNumber();
  if (name === "aware" || name === "classified" || name === "fixed" || name === "rules") return t[name]();
  return t.sentField({ report: reportName(sentReport(name)) });
}

export function problemOf(name: FieldName, { problems }: Clock, { t }: ClockText): string | undefined {
  if (name === "tz")
    return problems.tz && (problems.tz.choices.length > 0 ? t.problems.whichZone() : t.problems.zone());
  if (name === "rules" || name === "incident") return problems[name] && t.problems[name]();
  const problem = problems[name];
  return problem && t.problems[problem]();
}
