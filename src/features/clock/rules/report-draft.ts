import type { Schedule } from "./clock";
import { type ClockText, conditionsOf, timeLines } from "./clock-text";
import type { Deadline } from "./deadlines";
import { milestonesOf } from "./reporting-rules";

/** Plain text to paste into an authority's form: the known times, then a heading for each thing that it must hold. */
export function reportDraft(deadline: Deadline, schedule: Schedule, text: ClockText): string {
  const { t, moment, reportName, reporting } = text;
  const { id, rule, due } = deadline;
  const { holds, section } = reporting.deadlines[id];
  const head = [
    `${reportName(id)} (${section})`,
    text.reportTo(rule),
    `${t.draft.due()}: ${moment(due, schedule.zone)}`,
    ...conditionsOf(deadline, schedule.zone, text),
    ...timeLines(["aware", ...milestonesOf(rule)], schedule, text),
  ];
  const sender = rule === "dora" ? reporting.doraSender : t.draft.sender();
  const headings = `${sender}; ${holds.replace(/\.$/, "")}`.split("; ").map((heading) => `${heading}:`);
  return `${[head.join("\n"), ...headings].join("\n\n")}\n`;
}
