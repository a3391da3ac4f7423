import { answerTo } from "../../../site/query";
import { type Deadline, deadlinesOf, type Timeline } from "./deadlines";
import { readTime, type TimeProblem, type TimeReading } from "./read-time";
import { readZone } from "./read-zone";
import {
  type DeadlineId,
  deadlineIdsOf,
  type Milestone,
  milestonesOf,
  type ReportingRule,
  reportingRules,
} from "./reporting-rules";
import { fixedZone, minuteMs, type Zone } from "./zone";

export type FieldName = Milestone | "tz" | "rules";

type Problem = TimeProblem | "missing" | "beforeAware" | "outOfOrder" | "zone" | "rules";

export interface Schedule {
  timeline: Timeline;
  zone: Zone;
  deadlines: Deadline[];
  /** The deadlines that count from a time with a problem. */
  withheld: DeadlineId[];
  /** Names the incident in a calendar. */
  incident: string;
  timeWarnings: NonNullable<TimeReading["warning"]>[];
  /** A word in `rules` names no rule. It is not repeated, as anyone can write a link. */
  hasUnknownRule: boolean;
}

export interface Clock {
  rules: ReportingRule[];
  zone: Zone | undefined;
  problems: Partial<Record<FieldName, Problem>>;
  schedule?: Schedule;
}

export const newIncidentId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

/** A browser sends nothing for an unticked box, so the form always sends an empty `rules` as well. */
function readRules(query: URLSearchParams): { rules: ReportingRule[]; hasUnknownRule: boolean } {
  const text = query.getAll("rules").join(" ").toLowerCase().trim();
  if (query.has("rules") && ["", "none"].includes(text)) return { rules: [], hasUnknownRule: false };
  const words = new Set(text.replace(/\bnis[ -]2/g, "nis2").match(/[\p{L}\p{N}…]+/gu));
  const chosen = reportingRules.filter((rule) => words.delete(rule));
  return { rules: chosen.length > 0 ? chosen : [...reportingRules], hasUnknownRule: words.size > 0 };
}

/** Both times of each pair in the wrong order, as either may be the mistake. A fix can come at any point. */
function outOfOrder(rule: ReportingRule, timeline: Partial<Timeline>): Milestone[] {
  const steps = milestonesOf(rule).flatMap((name) => {
    const instant = timeline[name];
    return name === "fixed" || instant === undefined ? [] : [{ name, instant }];
  });
  return steps.flatMap((step, index) =>
    steps.slice(0, index).flatMap((earlier) => (step.instant < earlier.instant ? [earlier.name, step.name] : [])),
  );
}

/** The reporting clock that a query describes. It has a schedule once `aware`, the zone and the rules can be read. */
export function readClock(query: URLSearchParams): Clock {
  const { rules, hasUnknownRule } = readRules(query);
  const zone = readZone(answerTo(query, "tz"));
  const milestones = rules.flatMap(milestonesOf);
  const problems: Clock["problems"] = {};
  const timeline: Partial<Timeline> = {};
  const timeWarnings: Schedule["timeWarnings"] = [];

  for (const name of ["aware" as const, ...milestones]) {
    const typed = answerTo(query, name);
    if (!typed) continue;
    const reading = readTime(typed, zone ?? fixedZone(0), timeline.aware);
    if (typeof reading === "string") problems[name] = reading;
    // A fix can be older than the news that its vulnerability is exploited.
    else if (name !== "fixed" && reading.instant < (timeline.aware ?? 0)) problems[name] = "beforeAware";
    else {
      timeline[name] = reading.instant;
      if (reading.warning) timeWarnings.push(reading.warning);
    }
  }
  for (const name of rules.flatMap((rule) => outOfOrder(rule, timeline))) problems[name] = "outOfOrder";
  if (query.has("aware") && !answerTo(query, "aware")) problems.aware = "missing";
  if (!zone) problems.tz = "zone";
  if (rules.length === 0) problems.rules = "rules";

  const { aware } = timeline;
  if (aware === undefined || !zone || rules.length === 0) return { rules, zone, problems };
  const known = { timeline: { ...timeline, aware }, zone };
  const ids = deadlineIdsOf(rules);
  const deadlines = deadlinesOf(ids, { ...known, doubtful: milestones.filter((name) => name in problems) });
  const withheld = ids.filter((id) => !deadlines.some((deadline) => deadline.id === id));
  // A link with no id gets one from its time. The form then carries it, so it outlasts a correction of that time.
  const incident = answerTo(query, "incident") || Math.floor(aware / minuteMs).toString(36);
  return { rules, zone, problems, schedule: { ...known, deadlines, withheld, incident, timeWarnings, hasUnknownRule } };
}
