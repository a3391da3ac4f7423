import { DateTime, IANAZone } from "luxon";
import { type DeadlineId, deadlineIds, type ReportingRule } from "./reporting-rules";

export const defaultZone = "Europe/Oslo";

interface Term {
  rule: ReportingRule;
  /** The report that the law counts from. Awareness, when left out. */
  after?: DeadlineId;
  within: { hours: number } | { months: number };
}

const terms: Record<DeadlineId, Term> = {
  "gdpr-72h": { rule: "gdpr", within: { hours: 72 } },
  "dsl-24h": { rule: "dsl", within: { hours: 24 } },
  "dsl-72h": { rule: "dsl", within: { hours: 72 } },
  "dsl-final": { rule: "dsl", after: "dsl-24h", within: { months: 1 } },
  "nis2-24h": { rule: "nis2", within: { hours: 24 } },
  "nis2-72h": { rule: "nis2", within: { hours: 72 } },
  "nis2-final": { rule: "nis2", after: "nis2-72h", within: { months: 1 } },
  "dora-initial": { rule: "dora", within: { hours: 24 } },
  "dora-intermediate": { rule: "dora", after: "dora-initial", within: { hours: 72 } },
  "dora-final": { rule: "dora", after: "dora-intermediate", within: { months: 1 } },
};

export interface Deadline {
  id: DeadlineId;
  rule: ReportingRule;
  due: Date;
  /** Counted from an earlier report's deadline, so it comes sooner if that report was sent sooner. */
  chained: boolean;
}

const hour = 3_600_000;

/** Hours are elapsed time, in any zone. Luxon adds months on the calendar, clamped to the month's end. */
function dueTime(id: DeadlineId, aware: number, zone: IANAZone): number {
  const { after, within } = terms[id];
  const from = after ? dueTime(after, aware, zone) : aware;
  if ("hours" in within) return from + within.hours * hour;
  const due = DateTime.fromMillis(from, { zone }).plus(within);
  return DateTime.min(due, ...due.getPossibleOffsets()).toMillis();
}

export function deadlinesOf(aware: Date, zone: string, rules: readonly ReportingRule[]): Deadline[] {
  return deadlineIds
    .filter((id) => rules.includes(terms[id].rule))
    .map((id) => ({
      id,
      rule: terms[id].rule,
      due: new Date(dueTime(id, aware.getTime(), IANAZone.create(zone))),
      chained: terms[id].after !== undefined,
    }));
}
