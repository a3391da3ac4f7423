import type { ReactElement } from "react";
import { dueText, warningsOf } from "../rules/clock-text";
import type { Deadline } from "../rules/deadlines";
import { type DeadlineId, deadlineIds, ruleOf } from "../rules/reporting-rules";
import type { Zone } from "../rules/zone";
import { useClockTools } from "./clock-context";

function Due({ deadline, zone }: { deadline: Deadline; zone: Zone }): ReactElement {
  const { text } = useClockTools();
  const { sent, awaits } = deadline;
  if (sent !== undefined) return <span>{text.t.sentAt({ time: text.moment(sent, zone) })}</span>;
  return <strong>{`${dueText(deadline, zone, text)}${awaits === "earlier-report" ? " *" : ""}`}</strong>;
}

function Row({ id, due }: { id: DeadlineId; due?: ReactElement }): ReactElement {
  const { reporting, reportName } = useClockTools().text;
  return (
    <li className="grid grid-cols-[8fr_13fr_13fr] gap-3 border-b py-0.5">
      <div className="unless-stale first-letter:uppercase">{due}</div>
      <div className="col-start-2">
        <strong className="block">{reportName(id)}</strong>
        {reporting.rules[ruleOf(id)].recipient}
      </div>
      <div>{reporting.deadlines[id].counted}</div>
    </li>
  );
}

/** The clock's part of the printed sheet. Without a time, the deadlines are left for the pen. */
export function PrintedDeadlines(): ReactElement {
  const { text, clock, now } = useClockTools();
  const { t, moment, reporting, lawNote } = text;
  const { schedule, rules } = clock;
  const chained = schedule?.deadlines.some(({ awaits }) => awaits === "earlier-report");
  return (
    <div className="hidden gap-1.5 print:grid">
      <p className="if-stale font-bold">{t.stale()}</p>
      <p className="unless-stale font-bold">
        {schedule
          ? [
              t.deadlines({ aware: moment(schedule.timeline.aware, schedule.zone), zone: schedule.zone.name }),
              ...warningsOf(schedule, now, text),
            ].join(" ")
          : `${t.aware()} ____________________`}
      </p>
      <ol className="border-t">
        {schedule
          ? schedule.deadlines.map((deadline) => (
              <Row key={deadline.id} id={deadline.id} due={<Due deadline={deadline} zone={schedule.zone} />} />
            ))
          : deadlineIds.map((id) => rules.includes(ruleOf(id)) && <Row key={id} id={id} />)}
      </ol>
      <p>{[chained && `* ${t.chained()}`, t.onlyIfCovered(), reporting.sooner, lawNote].filter(Boolean).join(" ")}</p>
    </div>
  );
}
