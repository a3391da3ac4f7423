import { type DeadlineId, deadlineIds, type Milestone, type ReportingRule, ruleOf } from "./reporting-rules";
import { hourMs, laterInCalendar, type Zone } from "./zone";

/** When each known milestone was reached. */
export type Timeline = Partial<Record<Milestone, number>> & { aware: number };

interface Term {
  /** The report that the law counts from. Awareness, when left out. */
  after?: DeadlineId;
  within: { hours: number } | { months: number };
}

const terms: Record<DeadlineId, Term> = {
  "gdpr-72h": { within: { hours: 72 } },
  "dsl-24h": { within: { hours: 24 } },
  "dsl-72h": { within: { hours: 72 } },
  "dsl-final": { after: "dsl-24h", within: { months: 1 } },
  "nis2-24h": { within: { hours: 24 } },
  "nis2-72h": { within: { hours: 72 } },
  "nis2-final": { after: "nis2-72h", within: { months: 1 } },
  "dora-initial": { within: { hours: 24 } },
  "dora-intermediate": { after: "dora-initial", within: { hours: 72 } },
  "dora-final": { after: "dora-intermediate", within: { months: 1 } },
  "cra-24h": { within: { hours: 24 } },
  "cra-72h": { within: { hours: 72 } },
  "cra-final": { after: "cra-72h", within: { months: 1 } },
};

interface Due {
  due: number;
  /** What is not known yet, and could bring `due` forward. */
  awaits?: "classification" | "earlier-report";
}

export interface Deadline extends Due {
  id: DeadlineId;
  rule: ReportingRule;
  sent: number | undefined;
}

/** Regulation (EU) 2025/301 art. 5: four hours from classification, capped by `limit` unless classified after it. */
function doraInitial(limit: number, classified: number | undefined): Due {
  if (classified === undefined) return { due: limit, awaits: "classification" };
  const due = classified + 4 * hourMs;
  return { due: classified > limit ? due : Math.min(due, limit) };
}

/** Hours are elapsed time. Days and months are counted in the zone's calendar. */
function dueOf(id: DeadlineId, timeline: Timeline, zone: Zone): Due {
  const { after, within } = terms[id];
  const from = (start: number): number =>
    "hours" in within ? start + within.hours * hourMs : laterInCalendar(start, zone, within);

  if (id === "dora-initial") return doraInitial(from(timeline.aware), timeline.classified);
  // Regulation (EU) 2024/2847 art. 14(2)(c): a vulnerability's final report follows its fix.
  if (id === "cra-final" && timeline.fixed !== undefined)
    return { due: laterInCalendar(timeline.fixed, zone, { days: 14 }) };
  if (!after) return { due: from(timeline.aware) };
  const sent = timeline[`sent-${after}`];
  if (sent !== undefined) return { due: from(sent) };
  return { due: from(dueOf(after, timeline, zone).due), awaits: "earlier-report" };
}

/** In time order. Among equals, one that may in truth be due sooner comes first. */
export function deadlinesOf(timeline: Timeline, zone: Zone, rules: readonly ReportingRule[]): Deadline[] {
  const urgency = ({ awaits }: Deadline): number => Number(awaits === "classification");
  return deadlineIds
    .map((id): Deadline => ({ id, rule: ruleOf(id), sent: timeline[`sent-${id}`], ...dueOf(id, timeline, zone) }))
    .filter(({ rule }) => rules.includes(rule))
    .map((deadline) => (deadline.sent === undefined ? deadline : { ...deadline, awaits: undefined }))
    .sort((a, b) => a.due - b.due || urgency(b) - urgency(a));
}

/** What to act on: the unsent reports that are due next, and those whose time has passed. */
export function outlookAt(now: number, deadlines: Deadline[]): { next: Deadline[]; overdue: Deadline[] } {
  const unsent = deadlines.filter(({ sent }) => sent === undefined);
  const nextDue = unsent.find(({ due }) => due >= now)?.due;
  return { next: unsent.filter(({ due }) => due === nextDue), overdue: unsent.filter(({ due }) => due < now) };
}
