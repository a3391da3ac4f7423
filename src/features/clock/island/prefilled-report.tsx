import chevronDownIcon from "virtual:icon/lucide/chevron-down";
import copyIcon from "virtual:icon/lucide/copy";
import { type ReactElement, useRef, useState } from "react";
import { Icon } from "../../../ui/icon";
import type { Schedule } from "../rules/clock";
import { type ClockText, conditionsOf, timeLines } from "../rules/clock-text";
import type { Deadline } from "../rules/deadlines";
import { milestonesOf } from "../rules/reporting-rules";
import { useClock } from "./use-clock";

/** Plain text to paste into an authority's form: the known times, then a heading for each thing that it must hold. */
function reportText(deadline: Deadline, schedule: Schedule, text: ClockText): string {
  const { t, moment, reportName, reporting } = text;
  const { id, rule, due } = deadline;
  const { holds, section } = reporting.deadlines[id];
  const head = [
    `${reportName(id)} (${section})`,
    text.reportTo(rule),
    `${t.prefilled.due()}: ${moment(due, schedule.zone)}`,
    ...conditionsOf(deadline, schedule.zone, text),
    ...timeLines(["aware", ...milestonesOf(rule)], schedule, text),
  ];
  const sender = rule === "dora" ? reporting.doraSender : t.prefilled.sender();
  const headings = `${sender}; ${holds.replace(/\.$/, "")}`.split("; ").map((heading) => `${heading}:`);
  return `${[head.join("\n"), ...headings].join("\n\n")}\n`;
}

export function PrefilledReport({ deadline, schedule }: { deadline: Deadline; schedule: Schedule }): ReactElement {
  const { text, isLive } = useClock();
  const words = text.t.prefilled;
  const report = reportText(deadline, schedule, text);
  const box = useRef<HTMLPreElement>(null);
  // It holds the report too, so that "Copied" goes when a time in it changes.
  const [outcome, setOutcome] = useState<{ report: string; label: string }>();

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(report);
      setOutcome({ report, label: words.copied() });
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
      setOutcome({ report, label: words.selected() });
    }
  };
  return (
    <details className="group open:basis-full">
      <summary className="arrow-link text-link">
        {words.open()}
        <span className="sr-only">{`: ${text.reportName(deadline.id)}`}</span>
        <Icon svg={chevronDownIcon} className="group-open:rotate-180" />
      </summary>
      <pre
        ref={box}
        className="hidden whitespace-pre-wrap rounded border bg-page p-4 text-small [font-family:inherit] group-open:block"
      >
        {report}
      </pre>
      <button type="button" disabled={!isLive} onClick={copy} className="needs-script button-secondary my-3 px-4">
        <Icon svg={copyIcon} />
        <span aria-live="polite">{outcome?.report === report ? outcome.label : words.copy()}</span>
      </button>
    </details>
  );
}
