import { i18nObject } from "typesafe-i18n";
import type english from "../../../i18n/en/index";
import type { TranslationFunctions } from "../../../i18n/i18n-types";
import type { Schedule } from "./clock";
import type { Deadline } from "./deadlines";
import { type DeadlineId, ruleOf } from "./reporting-rules";
import { minuteMs, offsetName, wallTime, type Zone } from "./zone";

/** All that the clock says, in one language, as JSON that the browser can be sent. */
export interface ClockWords {
  locale: string;
  incident: (typeof english)["incident"];
  reporting: (typeof english)["reporting"];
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
  };
}

/** When a report is due, in words. */
export function dueText({ due, awaits }: Deadline, zone: Zone, { t, moment }: ClockText): string {
  const time = moment(due, zone);
  return awaits === "classification" ? `${t.fourHours()}, ${t.atTheLatest()} ${time}` : time;
}

export function timeLeft({ due, awaits }: Deadline, now: number, { t }: ClockText): string {
  const minutes = Math.floor(Math.abs(due - now) / minuteMs);
  const time = [
    minutes >= 1440 && `${Math.floor(minutes / 1440)} ${t.days()}`,
    minutes >= 60 && `${Math.floor(minutes / 60) % 24} ${t.hours()}`,
    `${minutes % 60} ${t.minutes()}`,
  ]
    .filter(Boolean)
    .join(" ");
  if (due < now) return t.overdue({ time });
  return awaits ? t.atMostLeft({ time }) : t.left({ time });
}

// "Now" comes from the visitor's own clock, which may run fast.
const clockSlackMs = 5 * minuteMs;

export const isInFuture = ({ timeline }: Schedule, now: number): boolean =>
  Object.values(timeline).some((instant) => instant > now + clockSlackMs);

/** Reasons to doubt the deadlines. They go wherever the deadlines go: screen, paper and calendar. */
export function warningsOf(schedule: Schedule, now: number, { t }: ClockText): string[] {
  const { unknownRules, repeated, foreignOffset, zone, timeline } = schedule;
  return [
    isInFuture(schedule, now) && t.future(),
    unknownRules.length > 0 && t.unknownRules({ words: unknownRules.slice(0, 3).join(", ") }),
    repeated && t.repeatedTime(),
    foreignOffset && t.foreignOffset({ zone: zone.name }),
    (timeline.fixed ?? timeline.aware) < timeline.aware && t.olderFix(),
    zone.fixed && t.fixedOffset({ zone: zone.name }),
  ].filter((warning) => warning !== false);
}
