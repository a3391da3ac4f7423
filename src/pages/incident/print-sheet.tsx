import type { ReactElement } from "react";
import type { Clock } from "../../compliance/clock";
import { deadlineIds, type ReportingRule } from "../../compliance/reporting-rules";
import { useSite } from "../use-site";

// More than ever fit: the log takes what the text leaves of a Letter sheet, which is shorter than A4.
const logLines = Array.from({ length: 26 }, (_, line) => line);

/** What the page prints as: one sheet. Without a time, the deadlines are left for the pen. */
export function PrintSheet({ clock: { rules, result } }: { clock: Clock }): ReactElement {
  const { site, t, format } = useSite();
  const { company } = site;
  const { hero, nationalLine, lifeAtRisk, firstSteps, avoid, clock, law } = site.pages.incident;
  const { log } = t.incident;
  const lines = deadlineIds.map((id) => ({
    id,
    rule: id.split("-")[0] as ReportingRule,
    deadline: result?.deadlines.find((deadline) => deadline.id === id),
  }));
  return (
    <div className="print-sheet hidden min-h-[245mm] flex-col gap-4 text-small leading-tight print:flex">
      <p className="text-subheading font-bold">{`${hero.title} ${company.name} ${company.incidentLine.phone}`}</p>
      <p>{`${company.incidentLine.hours}. ${nationalLine.name}: ${nationalLine.phone}. ${lifeAtRisk}`}</p>
      <div className="grid grid-cols-[3fr_2fr] gap-6">
        <ol className="grid gap-1">
          {firstSteps.items.map(({ title, text }, index) => (
            <li key={title}>
              <strong>{`${index + 1}. ${title}. `}</strong>
              {text}
            </li>
          ))}
        </ol>
        <ul className="grid content-start gap-1">
          {avoid.items.map((item) => (
            <li key={item}>{`× ${item}`}</li>
          ))}
        </ul>
      </div>
      <p className="font-bold">
        {result
          ? t.incident.deadlines({ aware: format.moment(result.aware, result.zone) })
          : `${t.incident.aware()} ____________________`}
      </p>
      <ul className="border-t">
        {lines
          .filter(({ rule }) => rules.includes(rule))
          .map(({ id, rule, deadline }) => (
            <li key={id} className="grid grid-cols-[5fr_6fr_3fr] gap-3 border-b py-1">
              <span>
                <strong className="block">{`${clock.rules[rule].name}: ${clock.deadlines[id].title}`}</strong>
                {lines.find((line) => line.rule === rule)?.id === id && clock.rules[rule].recipient}
              </span>
              <span>{clock.deadlines[id].counted}</span>
              <strong>
                {deadline && result && `${format.moment(deadline.due, result.zone)}${deadline.chained ? " *" : ""}`}
              </strong>
            </li>
          ))}
      </ul>
      <p>
        {[
          result && `* ${t.incident.chained()}`,
          t.incident.onlyIfCovered(),
          t.law.notAdvice({ date: format.date(law.asOf) }),
        ]
          .filter(Boolean)
          .join(" ")}
      </p>
      <div className="grow basis-48 [contain:strict]">
        <p className="grid grid-cols-[7rem_1fr_8rem] border-b-2 border-ink pb-1 font-bold">
          <span>{`${log.title()}: ${log.time()}`}</span>
          <span>{log.event()}</span>
          <span>{log.who()}</span>
        </p>
        {logLines.map((line) => (
          <div key={line} className="h-8 border-b border-edge" />
        ))}
      </div>
    </div>
  );
}
