import type { ReactElement } from "react";
import { conditionsOf, timeLines, warningsOf } from "../rules/clock-text";
import { type DeadlineId, deadlineIdsOf } from "../rules/reporting-rules";
import { useClock } from "./use-clock";

function Row({ id }: { id: DeadlineId }): ReactElement {
  const { text, clock } = useClock();
  const { t, moment, reporting, reportName } = text;
  const { schedule } = clock;
  const deadline = schedule?.deadlines.find((one) => one.id === id);
  const notes = schedule && deadline ? conditionsOf(deadline, schedule.zone, text) : [];
  if (schedule && deadline?.sent !== undefined) notes.push(t.sentAt({ time: moment(deadline.sent, schedule.zone) }));
  return (
    <li className="grid grid-cols-[5fr_4fr_11fr] gap-3 border-b py-0.5">
      <strong className="first-letter:uppercase">{schedule && deadline && moment(deadline.due, schedule.zone)}</strong>
      <strong>{reportName(id)}</strong>
      <span className={deadline?.dependsOn.includes("classification") ? "font-bold" : ""}>
        {notes.join(" ") || reporting.deadlines[id].counted}
      </span>
    </li>
  );
}

/** The clock's part of the printed sheet. Without a time, the dates are left blank to be written in. */
export function PrintedDeadlines(): ReactElement {
  const { text, clock, now } = useClock();
  const { t, reporting, lawNote } = text;
  const { schedule, rules } = clock;
  const ids = schedule?.deadlines.map(({ id }) => id) ?? deadlineIdsOf(rules);
  const head = schedule
    ? [...timeLines(["aware", "classified", "fixed"], schedule, text), `${t.fields.tz()}: ${schedule.zone.name}`]
    : [`${t.times.aware()}: ____________________`, `${t.times.classified()}: ____________________`];
  return (
    <div className="hidden gap-1.5 print:grid">
      <p className="font-bold">{head.join(" · ")}</p>
      {schedule && <p className="font-bold empty:hidden">{warningsOf(schedule, now, text).join(" ")}</p>}
      <ol className="border-t">
        {ids.map((id) => (
          <Row key={id} id={id} />
        ))}
      </ol>
      <ul>
        {rules.map((rule) => (
          <li key={rule}>
            <strong>{`${reporting.rules[rule].name}. `}</strong>
            {`${text.reportTo(rule)}. ${reporting.alsoTell[rule]}`}
          </li>
        ))}
      </ul>
      <p>{`${t.onlyIfCovered()} ${reporting.sooner} ${lawNote}`}</p>
    </div>
  );
}
