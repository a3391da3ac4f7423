import checkIcon from "virtual:icon/lucide/check";
import type { MouseEvent, ReactElement } from "react";
import { flushSync } from "react-dom";
import { Icon } from "../../../ui/icon";
import type { Schedule } from "../rules/clock";
import { conditionsOf } from "../rules/clock-text";
import type { Deadline } from "../rules/deadlines";
import { Countdown } from "./countdown";
import { FieldLink } from "./field-link";
import { PrefilledReport } from "./prefilled-report";
import { useClock } from "./use-clock";

function SentControls({ deadline: { id, sent } }: { deadline: Deadline }): ReactElement {
  const { text, isLive, setField, setToNow } = useClock();
  const { t, reportName } = text;
  const isSent = sent !== undefined;
  const subject = <span className="sr-only">{` (${reportName(id)})`}</span>;
  // Marking a report reorders the list and resizes the panel above. Scrolling by as much keeps the button in place.
  const toggle = ({ currentTarget: button }: MouseEvent): void => {
    const { top } = button.getBoundingClientRect();
    flushSync(() => (isSent ? setField(`sent-${id}`, "") : setToNow(`sent-${id}`)));
    if (button.isConnected) scrollBy({ top: button.getBoundingClientRect().top - top, behavior: "instant" });
  };
  return (
    <>
      <button type="button" disabled={!isLive} onClick={toggle} className="needs-script arrow-link text-link">
        <span>{isSent ? t.undoSent() : t.markSent()}</span>
        {subject}
      </button>
      <FieldLink name={`sent-${id}`}>
        <span>{isSent ? t.changeSent() : t.enterSent()}</span>
        {subject}
      </FieldLink>
    </>
  );
}

function Entry({ deadline, schedule }: { deadline: Deadline; schedule: Schedule }): ReactElement {
  const { text, clock } = useClock();
  const { t, moment, reporting, reportName } = text;
  const { id, rule, due, sent, dependsOn } = deadline;
  const { counted, section } = reporting.deadlines[id];
  const isSent = sent !== undefined;
  const problem = clock.problems[`sent-${id}`];
  return (
    <li
      data-sent={isSent ? "" : undefined}
      className={`grid gap-x-8 gap-y-2 rounded border-l-3 px-4 pb-2 pt-4 md:grid-cols-[2fr_3fr] md:px-5 ${isSent ? "border-edge" : "border-highlight bg-card"}`}
    >
      <h4 className="md:col-span-2">{reportName(id)}</h4>
      <div className="grid content-start gap-1 leading-snug">
        <time
          data-deadline={id}
          dateTime={new Date(due).toISOString().replace(".000", "")}
          className={`first-letter:uppercase ${isSent ? "text-muted line-through" : "font-bold"}`}
        >
          {moment(due, schedule.zone)}
        </time>
        {isSent ? (
          <p className="flex gap-2 text-note font-bold text-link">
            <Icon svg={checkIcon} className="mt-[0.25em]" />
            {t.sentAt({ time: moment(sent, schedule.zone) })}
          </p>
        ) : (
          <Countdown deadline={deadline} className="text-note" />
        )}
      </div>
      <div className="grid content-start gap-1">
        {problem && <p className="text-small font-bold text-alarm">{t.problems[problem]()}</p>}
        <p className="text-note empty:hidden">{conditionsOf(deadline, schedule.zone, text).join(" ")}</p>
        <p className="text-note">{`${text.reportTo(rule)}.`}</p>
        <p className="caption">{`${counted} ${section}.`}</p>
      </div>
      <div className="flex flex-wrap items-start gap-x-6 md:col-span-2">
        <PrefilledReport deadline={deadline} schedule={schedule} />
        <SentControls deadline={deadline} />
        {dependsOn.includes("classification") && <FieldLink name="classified">{t.enterClassified()}</FieldLink>}
        {id === "cra-final" && <FieldLink name="fixed">{t.enterFixed()}</FieldLink>}
      </div>
    </li>
  );
}

export function DeadlineList({ schedule }: { schedule: Schedule }): ReactElement {
  const { text, path } = useClock();
  const { t } = text;
  return (
    <div className="grid gap-4">
      <h3 className="text-item">{t.allDeadlines()}</h3>
      <ol className="grid gap-2">
        {schedule.deadlines.map((deadline) => (
          <Entry key={deadline.id} deadline={deadline} schedule={schedule} />
        ))}
      </ol>
      <p className="caption">
        {`${t.calendarHint()} `}
        <a href={`${path}#clock`}>{t.newIncident()}</a>
      </p>
    </div>
  );
}
