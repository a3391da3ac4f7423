import { i18nObject } from "typesafe-i18n";
import type { Words } from "../../../i18n/dictionaries";
import type { TranslationFunctions } from "../../../i18n/i18n-types";
import type { FieldName, Schedule } from "./clock";
import { type Deadline, lateAfter, standingOf } from "./deadlines";
import { type DeadlineId, type Milestone, type ReportingRule, ruleOf } from "./reporting-rules";
import { minuteMs, offsetName, wallTime, type Zone } from "./zone";

/** All that the clock says, in one language, as JSON that the browser can be sent. */
export interface ClockWords extends Pick<Words, "incident" | "reporting"> {
  locale: string;
  /** When the law was checked, and that this is no legal advice. */
  lawNote: string;
  /** Whose clock this is, for the calendar file. */
  firm: { name: string; hostname: string };
}

export interface ClockText extends ClockWords {
  t: TranslationFunctions["incident"];
  /** Weekday, date, time and offset. */
  moment: (instant: number, zone: Zone) => string;
  /** The rule and the report, such as `NIS2: Early warning`. */
  reportName: (id: DeadlineId) => string;
  /** Such as `Report to: Datatilsynet`. */
  reportTo: (rule: ReportingRule) => string;
}

export function clockText(words: ClockWords): ClockText {
  const { locale, incident, reporting } = words;
  const t = i18nObject<string, ClockWords["incident"], ClockText["t"]>(locale, incident);
  // Engines punctuate a whole date differently, and the server and the browser must write the same text.
  const weekdays = new Intl.DateTimeFormat(locale, { weekday: "long", timeZone: "UTC" });
  const months = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  return {
    ...words,
    t,
    moment(instant, zone) {
      const wall = wallTime(instant, zone);
      const [hour = "", minute = ""] = wall.toISOString().slice(11).split(":");
      const date = { day: `${wall.getUTCDate()}`, month: months.format(wall), year: `${wall.getUTCFullYear()}` };
      const offset = offsetName(wall.getTime() - instant);
      return `${t.moment({ weekday: weekdays.format(wall), ...date, hour, minute })} ${offset}`;
    },
    reportName: (id) => `${reporting.rules[ruleOf(id)].name}: ${reporting.deadlines[id].title}`,
    reportTo: (rule) => `${t.recipient()}: ${reporting.rules[rule].recipient}`,
  };
}

const isSentField = (name: FieldName): name is `sent-${DeadlineId}` => name.startsWith("sent-");

export const fieldLabel = (name: FieldName, { t, reportName }: ClockText): string =>
  isSentField(name) ? t.sentField({ report: reportName(name.replace("sent-", "") as DeadlineId) }) : t.fields[name]();

/** A line for each of these times that is known, such as `Classified as major: Monday …`. */
export function timeLines(names: Milestone[], { timeline, zone }: Schedule, text: ClockText): string[] {
  return names.flatMap((name) => {
    const instant = timeline[name];
    const label = isSentField(name) ? fieldLabel(name, text) : text.t.times[name]();
    return instant === undefined ? [] : [`${label}: ${text.moment(instant, zone)}`];
  });
}

/** What could move the deadline of an unsent report. These go wherever it goes: screen, report, paper and calendar. */
export function conditionsOf({ id, sent, dependsOn, extendedTo }: Deadline, zone: Zone, text: ClockText): string[] {
  if (sent !== undefined) return [];
  const words = text.t.dependsOn;
  const conditions = dependsOn.map((pending) => words[pending]());
  if (extendedTo === undefined) return conditions;
  const extension = id === "dora-final" ? words.dayOff : words.dayOffForSome;
  return [...conditions, extension({ time: text.moment(extendedTo, zone) })];
}

export function timeLeft(deadline: Deadline, now: number, { t }: ClockText): string {
  const standing = standingOf(deadline, now);
  const minutes = Math.floor((standing === "overdue" ? now - lateAfter(deadline) : deadline.due - now) / minuteMs);
  const days = minutes >= 1440 ? `${Math.floor(minutes / 1440)} ${t.days()} ` : "";
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60) % 24} ${t.hours()} ` : "";
  const time = `${days}${hours}${minutes % 60} ${t.minutes()}`;
  if (standing === "overdue") return t.overdue({ time });
  if (standing !== "upcoming") return t.mayHaveLonger();
  return deadline.dependsOn.includes("classification") ? t.atMostLeft({ time }) : t.left({ time });
}

// "Now" comes from the visitor's own clock, which may run fast.
const clockSlackMs = 5 * minuteMs;

export const isInFuture = ({ timeline }: Schedule, now: number): boolean =>
  Object.values(timeline).some((instant) => instant > now + clockSlackMs);

/** Reasons to doubt the deadlines. They go wherever the deadlines go: screen, paper and calendar. */
export function warningsOf(schedule: Schedule, now: number, { t, reportName }: ClockText): string[] {
  const { hasUnknownRule, withheld, timeWarnings, zone, timeline } = schedule;
  return [
    isInFuture(schedule, now) && t.warnings.future(),
    withheld.length > 0 && t.warnings.withheld({ reports: withheld.map(reportName).join("; ") }),
    hasUnknownRule && t.warnings.unknownRule(),
    ...[...new Set(timeWarnings)].map((warning) => t.warnings[warning]()),
    (timeline.fixed ?? timeline.aware) < timeline.aware && t.warnings.olderFix(),
    zone.fixed && t.warnings.fixedOffset({ zone: zone.name }),
  ].filter((warning) => warning !== false);
}
