import { answerTo } from "../../../site/answers";
import { type Deadline, deadlinesOf, type Timeline } from "./deadlines";
import { readTime, type TimeProblem, type TimeReading } from "./read-time";
import { readZone, type ZoneProblem } from "./read-zone";
import { type Milestone, milestonesOf, type ReportingRule, reportingRules } from "./reporting-rules";
import { fixedZone, type Zone } from "./zone";

type MilestoneProblem = TimeProblem | "missing" | "before-aware" | "before-earlier-step";

export interface Schedule {
  timeline: Timeline;
  zone: Zone;
  deadlines: Deadline[];
  /** Keeps two incidents apart in one calendar. */
  incident: string;
  /** Some local time occurred twice, and the earlier was taken. */
  repeated: boolean;
  /** Some time gave an offset that is not the zone's. */
  foreignOffset: boolean;
  /** Words in `rules` that name no rule. */
  unknownRules: string[];
}

export interface Clock {
  rules: ReportingRule[];
  zone: Zone | undefined;
  times: Partial<Record<Milestone, TimeReading>>;
  problems: Partial<Record<Milestone, MilestoneProblem>> & { tz?: ZoneProblem; rules?: "none"; incident?: "number" };
  unknownRules: string[];
  schedule?: Schedule;
}

/** What the form sends in place of `rules` when no box is ticked. */
export const noRules = "none";

/** Links from version 1.0 have a time and no rules, and must not gain the CRA. It joins them only with a time of its own. */
function defaultRules(query: URLSearchParams): ReportingRule[] {
  const withCra = !query.has("aware") || milestonesOf("cra").some((name) => answerTo(query, name));
  return reportingRules.filter((rule) => rule !== "cra" || withCra);
}

function readRules(query: URLSearchParams): Pick<Clock, "rules" | "unknownRules"> {
  const text = query.getAll("rules").join(" ").toLowerCase();
  if (text === noRules) return { rules: [], unknownRules: [] };
  const spelt = text.replace(/\bnis[ -]2/g, "nis2").replaceAll("digitalsikkerhetsloven", "dsl");
  const words = new Set(spelt.match(/[\p{L}\p{N}…]+/gu));
  const chosen = reportingRules.filter((rule) => words.delete(rule));
  return { rules: chosen.length > 0 ? chosen : defaultRules(query), unknownRules: [...words] };
}

/** Each step, paired with every step of its rule that it must follow. A fix can come at any point. */
const steps = reportingRules.flatMap((rule) => {
  const ordered = milestonesOf(rule).filter((name) => name !== "fixed");
  return ordered.flatMap((step, index) => ordered.slice(0, index).map((earlier) => [step, earlier] as const));
});

function orderProblems(timeline: Partial<Timeline>): Clock["problems"] {
  const precedes = (one: Milestone, other: Milestone): boolean =>
    (timeline[one] ?? Number.POSITIVE_INFINITY) < (timeline[other] ?? 0);
  const problems: Clock["problems"] = {};
  for (const [step, earlier] of steps) if (precedes(step, earlier)) problems[step] = "before-earlier-step";
  // A fix can be older than the news that its vulnerability is exploited.
  for (const name of Object.keys(timeline) as Milestone[])
    if (name !== "fixed" && precedes(name, "aware")) problems[name] = "before-aware";
  return problems;
}

/** The reporting clock that a query describes. It has a schedule only when every answer could be read. */
export function readClock(query: URLSearchParams): Clock {
  const { rules, unknownRules } = readRules(query);
  const zoneOrProblem = readZone(answerTo(query, "tz"));
  const zone = "choices" in zoneOrProblem ? undefined : zoneOrProblem;
  const incident = answerTo(query, "incident");

  const problems: Clock["problems"] = {};
  const times: Clock["times"] = {};
  const timeline: Partial<Timeline> = {};
  for (const name of ["aware" as const, ...rules.flatMap(milestonesOf)]) {
    const typed = answerTo(query, name);
    if (!typed) continue;
    const reading = readTime(typed, zone ?? fixedZone(0), timeline.aware);
    if (typeof reading === "string") problems[name] = reading;
    else [times[name], timeline[name]] = [reading, reading.instant];
  }
  if (query.has("aware") && !answerTo(query, "aware")) problems.aware = "missing";
  if ("choices" in zoneOrProblem) problems.tz = zoneOrProblem;
  if (rules.length === 0) problems.rules = "none";
  if (!/^\d{0,6}$/.test(incident)) problems.incident = "number";
  Object.assign(problems, orderProblems(timeline));

  const clock = { rules, zone, times, problems, unknownRules };
  if (!zone || timeline.aware === undefined || Object.keys(problems).length > 0) return clock;
  const known = { ...timeline, aware: timeline.aware };
  const repeated = Object.values(times).some((time) => time.repeated);
  const foreignOffset = Object.values(times).some((time) => time.foreignOffset);
  const deadlines = deadlinesOf(known, zone, rules);
  return { ...clock, schedule: { timeline: known, zone, deadlines, incident, repeated, foreignOffset, unknownRules } };
}
