import type { Schedule } from "./clock";
import { type ClockText, dueText } from "./clock-text";
import type { Deadline } from "./deadlines";
import { type Milestone, milestonesOf, sentReport } from "./reporting-rules";

/** Plain text to paste into an authority's form: the known times, then a heading for each thing that it must hold. */
export function reportDraft(deadline: Deadline, { timeline, zone }: Schedule, text: ClockText): string {
  const { t, moment, reportName, reporting } = text;
  const { id, rule } = deadline;
  const { holds, section } = reporting.deadlines[id];
  const labelOf = (name: Milestone): string =>
    name === "aware" || name === "classified" || name === "fixed"
      ? t.draft[name]()
      : t.sentField({ report: reporting.deadlines[sentReport(name)].title });
  const times = ["aware" as const, ...milestonesOf(rule)].flatMap((name) => {
    const instant = timeline[name];
    return instant === undefined ? [] : [`${labelOf(name)}: ${moment(instant, zone)}`];
  });
  const head = [
    `${reportName(id)} (${section})`,
    `${t.recipient()}: ${reporting.rules[rule].recipient}`,
    `${t.draft.due()}: ${dueText(deadline, zone, text)}`,
    ...times,
  ];
  const headings = [t.draft.sender(), ...holds.replace(/\.$/, "").split("; ")].map((heading) => `${heading}:`);
  return `${[head.join("\n"), ...headings].join("\n\n")}\n`;
}
