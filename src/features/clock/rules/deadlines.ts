import { type DeadlineId, type Milestone, type ReportingRule, ruleOf, timeLimits } from "./reporting-rules";
import { noonAfterDaysOff } from "./working-days";
import { hourMs, laterInCalendar, type Zone } from "./zone";

/** When each known milestone was reached. */
export type Timeline = Partial<Record<Milestone, number>> & { aware: number };

/** An event that has not happened yet, and can move a deadline. Until it happens, the report is not overdue. */
type Pending = "classification" | "measure" | "earlierReport";

interface Due {
  due: number;
  dependsOn: Pending[];
}

export interface Deadline extends Due {
  id: DeadlineId;
  rule: ReportingRule;
  sent: number | undefined;
  /** Regulation (EU) 2025/301 art. 5(4): noon of the next working day, where `due` is on a day off. */
  extendedTo: number | undefined;
}

interface Incident {
  timeline: Timeline;
  zone: Zone;
  /** Milestones whose time is unreadable or out of order. Nothing is counted from them. */
  doubtful: Milestone[];
}

/** Regulation (EU) 2025/301 art. 5: four hours from classification, and by `limit` unless it is classified later. */
function doraInitial(limit: number, classified: number | undefined): Due {
  if (classified === undefined) return { due: limit, dependsOn: ["classification"] };
  const due = classified + 4 * hourMs;
  return { due: classified > limit ? due : Math.min(due, limit), dependsOn: [] };
}

/** Hours are elapsed time. Days and months are counted in the zone's calendar. */
function dueOf(id: DeadlineId, incident: Incident): Due | undefined {
  const { timeline, zone, doubtful } = incident;
  const { after, hours, months }: { after?: DeadlineId; hours?: number; months?: number } = timeLimits[id];
  const from = (start: number): number => (hours ? start + hours * hourMs : laterInCalendar(start, zone, { months }));

  if (id === "dora-initial")
    return doubtful.includes("classified") ? undefined : doraInitial(from(timeline.aware), timeline.classified);
  if (!after) return { due: from(timeline.aware), dependsOn: [] };

  // Regulation (EU) 2024/2847 art. 14(2)(c): a vulnerability's final report follows a corrective or mitigating measure.
  if (id === "cra-final" && doubtful.includes("fixed")) return undefined;
  if (id === "cra-final" && timeline.fixed !== undefined)
    return { due: laterInCalendar(timeline.fixed, zone, { days: 14 }), dependsOn: [] };
  const dependsOn: Pending[] = id === "cra-final" ? ["measure"] : [];

  if (doubtful.includes(`sent-${after}`)) return undefined;
  const sent = timeline[`sent-${after}`];
  if (sent !== undefined) return { due: from(sent), dependsOn };
  const earlier = dueOf(after, incident);
  return earlier && { due: from(earlier.due), dependsOn: [...dependsOn, "earlierReport"] };
}

/** The deadlines that can be worked out, in time order. At the same time, one that can still move comes first. */
export function deadlinesOf(ids: DeadlineId[], incident: Incident): Deadline[] {
  const deadlines = ids.flatMap((id): Deadline[] => {
    const due = dueOf(id, incident);
    if (!due) return [];
    const rule = ruleOf(id);
    const extendedTo = rule === "dora" ? noonAfterDaysOff(due.due, incident.zone) : undefined;
    return [{ ...due, id, rule, extendedTo, sent: incident.timeline[`sent-${id}`] }];
  });
  return deadlines.sort((a, b) => a.due - b.due || b.dependsOn.length - a.dependsOn.length);
}

/** Past its time, a report is `waiting` if it counts from an unsent one, and `open` if the law may give it longer. */
type Standing = "sent" | "upcoming" | "overdue" | "open" | "waiting";

/** Regulation (EU) 2025/301 art. 5(5) and (6): only the final report is extended for every firm, banks too. */
export const lateAfter = ({ id, due, extendedTo = due }: Deadline): number => (id === "dora-final" ? extendedTo : due);

export function standingOf(deadline: Deadline, now: number): Standing {
  const { due, sent, dependsOn } = deadline;
  if (sent !== undefined) return "sent";
  if (now <= due) return "upcoming";
  if (dependsOn.includes("earlierReport")) return "waiting";
  return dependsOn.length > 0 || now <= lateAfter(deadline) ? "open" : "overdue";
}
