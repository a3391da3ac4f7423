import checkIcon from "virtual:icon/lucide/check";
import type { ReactElement } from "react";
import { Icon } from "../../../ui/icon";
import type { Schedule } from "../rules/clock";
import type { Deadline } from "../rules/deadlines";
import { reportDraft } from "../rules/report-draft";
import { useClockTools } from "./clock-context";
import { Countdown } from "./countdown";
import { DraftBox } from "./draft-box";
import { FieldLink } from "./field-link";

interface EntryProps {
  deadline: Deadline;
  schedule: Schedule;
}

function When({ deadline, schedule: { zone } }: EntryProps): ReactElement {
  const { t, moment } = useClockTools().text;
  const { id, due, sent, awaits } = deadline;
  const unclassified = awaits === "classification";
  return (
    <div className="grid content-start gap-1 leading-snug">
      {unclassified && (
        <p>
          <strong className="text-alarm">{t.fourHours()}</strong>
          {`, ${t.atTheLatest()}`}
        </p>
      )}
      <time
        data-deadline={id}
        dateTime={new Date(due).toISOString().replace(".000", "")}
        className={
          sent !== undefined ? "text-muted line-through" : unclassified ? "" : "font-bold first-letter:uppercase"
        }
      >
        {moment(due, zone)}
      </time>
      {sent === undefined ? (
        <Countdown deadline={deadline} className="text-note" />
      ) : (
        <p className="flex gap-2 text-note font-bold text-link">
          <Icon svg={checkIcon} className="mt-[0.25em]" />
          {t.sentAt({ time: moment(sent, zone) })}
        </p>
      )}
    </div>
  );
}

function SentControls({ deadline: { id, sent } }: { deadline: Deadline }): ReactElement {
  const { text, ready, setField, setToNow } = useClockTools();
  const { t, reportName } = text;
  const isSent = sent !== undefined;
  const subject = <span className="sr-only">{` (${isSent ? "" : `${t.markSent()} `}${reportName(id)})`}</span>;
  return (
    <p className="flex flex-wrap items-center gap-x-3 text-note">
      {!isSent && <span>{t.markSent()}</span>}
      <button
        type="button"
        disabled={!ready}
        onClick={() => (isSent ? setField(`sent-${id}`, "") : setToNow(`sent-${id}`))}
        className="needs-script arrow-link min-w-11 justify-center text-link"
      >
        <span>{isSent ? t.undoSent() : t.sentNow()}</span>
        {subject}
      </button>
      <FieldLink name={`sent-${id}`}>
        <span>{isSent ? t.changeSent() : t.sentEarlier()}</span>
        {subject}
      </FieldLink>
    </p>
  );
}

function Entry({ deadline, schedule }: EntryProps): ReactElement {
  const { text } = useClockTools();
  const { t, reporting, reportName } = text;
  const { id, rule, awaits } = deadline;
  const { counted, section } = reporting.deadlines[id];
  const isSent = deadline.sent !== undefined;
  return (
    <li
      data-sent={isSent ? "" : undefined}
      className={`grid gap-x-8 gap-y-2 rounded border-l-3 px-4 pb-2 pt-4 md:grid-cols-[2fr_3fr] md:px-5 ${isSent ? "border-edge" : "border-highlight bg-card"}`}
    >
      <h4 className="md:col-span-2">{reportName(id)}</h4>
      <When deadline={deadline} schedule={schedule} />
      <div className="grid content-start gap-1">
        <p className="text-note">{`${t.recipient()}: ${reporting.rules[rule].recipient}.`}</p>
        <p className="caption">{`${counted} ${section}.`}</p>
        {awaits === "earlier-report" && <p className="text-small font-bold">{t.chained()}</p>}
      </div>
      <div className="flex flex-wrap items-start gap-x-8 md:col-span-2">
        {awaits === "classification" && <FieldLink name="classified">{t.enterClassified()}</FieldLink>}
        <DraftBox draft={reportDraft(deadline, schedule, text)} subject={reportName(id)} />
        <SentControls deadline={deadline} />
        {id === "cra-final" && <FieldLink name="fixed">{t.enterFixed()}</FieldLink>}
      </div>
    </li>
  );
}

export function DeadlineList({ schedule }: { schedule: Schedule }): ReactElement {
  const { t } = useClockTools().text;
  return (
    <div className="grid gap-4">
      <h3 className="text-item">{t.allDeadlines()}</h3>
      <ol className="grid gap-2">
        {schedule.deadlines.map((deadline) => (
          <Entry key={deadline.id} deadline={deadline} schedule={schedule} />
        ))}
      </ol>
      <p className="caption">{t.calendarHint()}</p>
    </div>
  );
}
