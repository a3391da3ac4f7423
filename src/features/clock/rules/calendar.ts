import type { Schedule } from "./clock";
import { type ClockText, conditionsOf, isInFuture, timeLines, warningsOf } from "./clock-text";
import { icalendar } from "./icalendar";
import { localValue } from "./zone";

export const calendarType = "text/calendar; charset=utf-8";

/** The deadlines as a calendar file. A report that is sent keeps its event, so that importing again marks it. */
export function calendarOf(schedule: Schedule, now: number, text: ClockText): string {
  const { t, reporting, reportName, firm, lawNote } = text;
  const { timeline, zone, incident } = schedule;
  const warnings = warningsOf(schedule, now, text);
  const events = schedule.deadlines.map((deadline) => {
    const { id, rule, due, sent, dependsOn } = deadline;
    const { counted, holds, section } = reporting.deadlines[id];
    const isSent = sent !== undefined;
    const description = [
      ...warnings,
      counted,
      ...conditionsOf(deadline, zone, text),
      ...timeLines(["aware", `sent-${id}`], schedule, text),
      text.reportTo(rule),
      reporting.alsoTell[rule],
      holds,
      reporting.rules[rule].appliesIf,
      section,
      lawNote,
    ];
    const title = [
      isInFuture(schedule, now) && `(${t.checkDate()})`,
      isSent && `${t.sent()}:`,
      !isSent && dependsOn.includes("classification") && `${t.fourHours()}:`,
      reportName(id),
      t.incidentOf({ time: localValue(timeline.aware, zone).replace("T", " ") }),
    ];
    return {
      // The id holds no time, so a corrected time moves the event instead of adding another.
      id: `${id}-${encodeURIComponent(incident)}@${firm.hostname}`,
      at: due,
      title: title.filter(Boolean).join(" "),
      description: description.join("\n"),
      remind: !isSent,
    };
  });
  return icalendar(firm.name, events, now);
}
