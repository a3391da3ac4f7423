import type { Schedule } from "./clock";
import { type ClockText, isInFuture, warningsOf } from "./clock-text";
import type { Deadline } from "./deadlines";
import { icalendar } from "./icalendar";

export const calendarType = "text/calendar; charset=utf-8";

function titleOf({ id, sent, awaits }: Deadline, { t, reportName }: ClockText): string {
  if (sent !== undefined) return `${t.sent()}: ${reportName(id)}`;
  return awaits === "classification" ? `${t.fourHours()}: ${reportName(id)}` : reportName(id);
}

/** The deadlines as a calendar file. A report that is sent keeps its event, so that importing again marks it. */
export function calendarOf(schedule: Schedule, now: number, text: ClockText): string {
  const { t, moment, reporting, firm, lawNote } = text;
  const { timeline, zone, incident } = schedule;
  const warnings = warningsOf(schedule, now, text);
  const events = schedule.deadlines.map((deadline) => {
    const { id, rule, due, sent, awaits } = deadline;
    const { appliesIf, recipient } = reporting.rules[rule];
    const { counted, holds, section } = reporting.deadlines[id];
    const description = [
      ...warnings,
      counted,
      sent !== undefined && t.sentAt({ time: moment(sent, zone) }),
      awaits === "earlier-report" && t.chained(),
      t.deadlines({ aware: moment(timeline.aware, zone), zone: zone.name }),
      `${t.recipient()}: ${recipient}`,
      holds,
      appliesIf,
      section,
      lawNote,
    ];
    const title = [
      isInFuture(schedule, now) && `(${t.checkDate()})`,
      titleOf(deadline, text),
      incident && `#${incident}`,
    ];
    return {
      // No time is part of the id, so a corrected one moves the event instead of adding another.
      id: `${id}${incident && `-${incident}`}@${firm.hostname}`,
      at: due,
      title: title.filter(Boolean).join(" "),
      description: description.filter(Boolean).join("\n"),
      remind: sent === undefined,
    };
  });
  return icalendar(firm.name, events, now);
}
