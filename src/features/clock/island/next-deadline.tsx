import calendarPlusIcon from "virtual:icon/lucide/calendar-plus";
import pencilIcon from "virtual:icon/lucide/pencil";
import printerIcon from "virtual:icon/lucide/printer";
import type { MouseEvent, ReactElement } from "react";
import { Icon } from "../../../ui/icon";
import { calendarOf, calendarType } from "../rules/calendar";
import type { Schedule } from "../rules/clock";
import { warningsOf } from "../rules/clock-text";
import { outlookAt } from "../rules/deadlines";
import { reportingRules } from "../rules/reporting-rules";
import { useClockTools } from "./clock-context";
import { Countdown } from "./countdown";
import { FieldLink } from "./field-link";

function Actions({ schedule, path }: { schedule: Schedule; path: string }): ReactElement {
  const { text, query } = useClockTools();
  const { t } = text;
  // The link asks the server. With a script, the file is made here instead, which needs no network.
  const download = (event: MouseEvent): void => {
    event.preventDefault();
    const file = new Blob([calendarOf(schedule, Date.now(), text)], { type: calendarType });
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(file), download: `${t.calendarFile()}.ics` }).click();
  };
  return (
    <p className="actions">
      <FieldLink name="aware" className="button-secondary px-4">
        <Icon svg={pencilIcon} />
        {t.change()}
      </FieldLink>
      <button type="button" data-print="" className="needs-script button-secondary px-4">
        <Icon svg={printerIcon} />
        {t.print()}
      </button>
      <a href={`${path}.ics?${query}`} onClick={download} className="button-secondary px-4">
        <Icon svg={calendarPlusIcon} />
        {t.calendar()}
      </a>
    </p>
  );
}

function Outlook({ schedule }: { schedule: Schedule }): ReactElement {
  const { text, now } = useClockTools();
  const { t, moment, reportName } = text;
  const { next, overdue } = outlookAt(now, schedule.deadlines);
  const [first] = next;
  const overdueLine = overdue.length > 0 && t.overdueCount({ count: overdue.length });
  if (!first) return <h3 className={`text-item ${overdueLine ? "text-alarm" : ""}`}>{overdueLine || t.allSent()}</h3>;
  return (
    <div className="grid gap-2">
      <h3 className="eyebrow">{t.next()}</h3>
      <Countdown deadline={first} className="text-subheading sm:text-heading" />
      <p className="font-bold first-letter:uppercase">{moment(first.due, schedule.zone)}</p>
      <ul className="text-note text-muted">
        {next.map(({ id, awaits }) => (
          <li key={id}>
            {reportName(id)}
            {awaits === "classification" && <strong className="block text-accent">{t.sooner()}</strong>}
          </li>
        ))}
      </ul>
      {overdueLine && <p className="text-note font-bold text-alarm">{overdueLine}</p>}
    </div>
  );
}

/** The first thing to read: what is due next, how long is left, and what to do with the list. */
export function NextDeadline({ schedule, path }: { schedule: Schedule; path: string }): ReactElement {
  const { text, clock, now } = useClockTools();
  const { t, moment, reporting } = text;
  const { timeline, zone } = schedule;
  const leftOut = reportingRules.filter((rule) => !clock.rules.includes(rule));
  return (
    <div className="grid gap-4">
      {warningsOf(schedule, now, text).map((warning) => (
        <p key={warning} role="alert" className="rounded border-2 border-alarm bg-card p-4 text-note font-bold">
          {warning}
        </p>
      ))}
      <div data-next-deadline="" className="dark-band grid gap-5 rounded border border-highlight p-5 sm:p-8">
        <Outlook schedule={schedule} />
        <Actions schedule={schedule} path={path} />
      </div>
      <p className="caption">
        {`${t.deadlines({ aware: moment(timeline.aware, zone), zone: zone.name })} ${t.onlyIfCovered()} `}
        {leftOut.length > 0 && t.notShown({ rules: leftOut.map((rule) => reporting.rules[rule].name).join(", ") })}
      </p>
    </div>
  );
}
