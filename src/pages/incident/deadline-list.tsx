import calendarPlusIcon from "virtual:icon/lucide/calendar-plus";
import type { ReactElement } from "react";
import type { Clock } from "../../compliance/clock";
import type { Deadline } from "../../compliance/deadlines";
import type { ReportingRule } from "../../compliance/reporting-rules";
import { Icon } from "../../ui/icon";
import { ItemTitle } from "../../ui/section-head";
import { useSite } from "../use-site";

// "Now" comes from the visitor's own clock, which may run fast.
const clockSlackMs = 5 * 60_000;

function Due({ deadline: { id, due, chained }, zone }: { deadline: Deadline; zone: string }): ReactElement {
  const { site, t, format } = useSite();
  const { title, counted, holds, section } = site.pages.incident.clock.deadlines[id];
  const instant = due.toISOString().replace(".000", "");
  return (
    <li className="grid gap-x-8 gap-y-2 rounded-[4px] border-l-3 border-amber bg-card p-4 md:grid-cols-[2fr_3fr] md:p-5">
      <div className="grid content-start gap-1">
        <h4 className="eyebrow">{title}</h4>
        <time data-deadline={id} dateTime={instant} className="font-bold leading-snug first-letter:uppercase">
          {format.moment(due, zone)}
        </time>
        <p
          data-countdown={instant}
          className="needs-script min-h-6 text-note font-bold text-link data-[overdue]:text-alarm"
        />
      </div>
      <div className="grid content-start gap-1.5">
        <p className="text-note">{holds}</p>
        <p className="caption">
          {chained && <strong className="font-bold text-ink">{`${t.incident.chained()} `}</strong>}
          {`${counted} ${section}.`}
        </p>
      </div>
    </li>
  );
}

function Rule({ rule, result }: { rule: ReportingRule; result: Clock["result"] }): ReactElement {
  const { site, t } = useSite();
  const { name, appliesIf, recipient } = site.pages.incident.clock.rules[rule];
  return (
    <li className="grid gap-2 border-t py-6">
      <ItemTitle>{name}</ItemTitle>
      <p className="text-note text-muted">{appliesIf}</p>
      <p className="text-note">
        <strong>{`${t.incident.recipient()}: `}</strong>
        {recipient}
      </p>
      {result && (
        <ol className="mt-3 grid gap-2">
          {result.deadlines
            .filter((deadline) => deadline.rule === rule)
            .map((deadline) => (
              <Due key={deadline.id} deadline={deadline} zone={result.zone} />
            ))}
        </ol>
      )}
    </li>
  );
}

/** Before a time is given, this says only which rules there are and whom they bind. */
export function DeadlineList({
  clock: { rules, result },
  query,
}: {
  clock: Clock;
  query: URLSearchParams;
}): ReactElement {
  const { t, to, format } = useSite();
  const { left, overdue, days, hours, minutes } = t.incident;
  return (
    <div
      data-countdowns=""
      data-left={left()}
      data-overdue={overdue()}
      data-days={days()}
      data-hours={hours()}
      data-minutes={minutes()}
    >
      {result && (
        <div className="mb-6 grid justify-items-start gap-4">
          <p className="text-item font-bold">
            {t.incident.deadlines({ aware: format.moment(result.aware, result.zone) })}
          </p>
          {result.aware.getTime() > Date.now() + clockSlackMs && (
            <p role="alert" className="font-bold text-alarm">
              {t.incident.future()}
            </p>
          )}
          {result.repeated && <p className="text-note">{t.incident.repeatedTime()}</p>}
          <a href={to(`/incident.ics?${query}`)} className="button-secondary">
            <Icon svg={calendarPlusIcon} />
            {t.incident.calendar()}
          </a>
        </div>
      )}
      <ul>
        {rules.map((rule) => (
          <Rule key={rule} rule={rule} result={result} />
        ))}
      </ul>
    </div>
  );
}
