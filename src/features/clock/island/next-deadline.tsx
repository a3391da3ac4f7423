import calendarPlusIcon from "virtual:icon/lucide/calendar-plus";
import pencilIcon from "virtual:icon/lucide/pencil";
import type { MouseEvent, ReactElement } from "react";
import { PrintButton } from "../../../pages/parts/print-button";
import { Icon } from "../../../ui/icon";
import { calendarOf, calendarType } from "../rules/calendar";
import type { Schedule } from "../rules/clock";
import { conditionsOf } from "../rules/clock-text";
import { standingOf } from "../rules/deadlines";
import { reportingRules } from "../rules/reporting-rules";
import { Countdown } from "./countdown";
import { FieldLink } from "./field-link";
import { useClock } from "./use-clock";

function Actions({ schedule }: { schedule: Schedule }): ReactElement {
  const { text, path, query } = useClock();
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
      <FieldLink name="aware" className="button-secondary">
        <Icon svg={pencilIcon} />
        {t.change()}
      </FieldLink>
      <PrintButton>{t.print()}</PrintButton>
      {schedule.deadlines.length > 0 && (
        <a href={`${path}.ics?${query}`} onClick={download} className="button-secondary">
          <Icon svg={calendarPlusIcon} />
          {t.calendar()}
        </a>
      )}
    </p>
  );
}

/** What is overdue, what may be, and what is due next, in that order. Only the very first has a large countdown. */
function Outlook({ schedule: { deadlines, withheld, zone } }: { schedule: Schedule }): ReactElement[] | ReactElement {
  const { text, now } = useClock();
  const { t, moment, reportName } = text;
  const groups = (["overdue", "open", "upcoming"] as const).flatMap((standing) => {
    const all = deadlines.filter((deadline) => standingOf(deadline, now) === standing);
    const [first] = all;
    const named = standing === "upcoming" ? all.filter(({ due }) => due === first?.due) : all;
    return first ? [{ standing, first, named }] : [];
  });
  if (groups.length === 0)
    return <h3 className="text-item">{withheld.length > 0 ? t.warnings.title() : t.allSent()}</h3>;

  return groups.map(({ standing, first, named }, index) => (
    <div key={standing} data-standing={standing} className={`grid gap-2 ${index > 0 ? "border-t pt-5" : ""}`}>
      <h3 className="eyebrow">{t.outlook[standing]()}</h3>
      <ul className="grid gap-0.5">
        {named.map((deadline) => (
          <li key={deadline.id}>
            <p className={index === 0 ? "font-bold" : "text-note"}>{reportName(deadline.id)}</p>
            <p className="caption">{conditionsOf(deadline, zone, text).join(" ")}</p>
          </li>
        ))}
      </ul>
      <p className="text-note">
        {(named.at(-1)?.due === first.due ? t.due : t.firstDue)({ time: moment(first.due, zone) })}
      </p>
      <Countdown
        deadline={first}
        className={index === 0 && standing !== "open" ? "text-subheading sm:text-heading" : ""}
      />
    </div>
  ));
}

/** The panel above the list: the most pressing deadlines, and the buttons to change, print and export them all. */
export function NextDeadline({ schedule }: { schedule: Schedule }): ReactElement {
  const { text, clock } = useClock();
  const { t, moment, reporting } = text;
  const { timeline, zone } = schedule;
  const leftOut = reportingRules.filter((rule) => !clock.rules.includes(rule));
  return (
    <div className="grid gap-4">
      <div data-next-deadline="" className="dark-band grid gap-5 rounded border border-highlight p-5 sm:p-8">
        <Outlook schedule={schedule} />
        <Actions schedule={schedule} />
      </div>
      <p className="caption">
        {`${t.deadlines({ aware: moment(timeline.aware, zone), zone: zone.name })} ${t.onlyIfCovered()} `}
        {leftOut.length > 0 && t.notShown({ rules: leftOut.map((rule) => reporting.rules[rule].name).join(", ") })}
      </p>
    </div>
  );
}
