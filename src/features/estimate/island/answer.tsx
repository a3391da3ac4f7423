import printerIcon from "virtual:icon/lucide/printer";
import type { ReactElement } from "react";
import { osloZone } from "../../../i18n/oslo-time";
import { Icon } from "../../../ui/icon";
import { SampleBadge } from "../../../ui/sample-badge";
import { type Estimate, formatRange } from "../rules/estimate";
import { scopeQuery, targets } from "../rules/scope";
import { DayGrid } from "./day-grid";
import type { EstimatorProps } from "./props";

type AnswerProps = EstimatorProps & { estimate: Estimate | undefined; live: boolean };

function Totals({
  estimate: { days, weeks, kroner },
  labels,
  locale,
}: AnswerProps & { estimate: Estimate }): ReactElement {
  const figure = (label: string, value: string, className: string): ReactElement => (
    <div className={`flex flex-col-reverse justify-end ${className}`}>
      <dt className="mt-0.5 text-small font-normal tracking-normal text-muted">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl
      data-days={`${days.from}-${days.to}`}
      className="flex flex-wrap gap-x-6 gap-y-4 sm:gap-x-8 font-bold print:gap-x-16"
    >
      {figure(
        labels.testerDays,
        formatRange(days),
        "w-full text-[clamp(3.75rem,7vw,6rem)] leading-none print:leading-[1.15] print:w-auto print:text-subheading",
      )}
      {figure(labels.weeks, formatRange(weeks), "text-item print:text-subheading")}
      {kroner &&
        figure(
          labels.price,
          formatRange(kroner, new Intl.NumberFormat(locale).format),
          "text-item print:text-subheading",
        )}
    </dl>
  );
}

function Question({ reading, page, labels }: AnswerProps): ReactElement {
  const unclear = targets.filter((target) => reading.unclear[target]);
  if (unclear.length === 0) return <p className="text-subheading font-bold tracking-subheading">{labels.empty}</p>;
  return (
    <>
      <p className="text-item font-bold">{labels.oneQuestion}</p>
      <ul className="mt-2">
        {unclear.map((target) => (
          <li key={target}>
            <a href={`#${target}`} className="inline-block py-2.5 text-note font-bold text-alarm">
              {`${page.targets[target].title}: ${labels.whichSize}`}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Answer(props: AnswerProps): ReactElement {
  const { estimate, live, reading, page, sample, locale, links, labels } = props;
  return (
    <div
      id="answer"
      tabIndex={-1}
      className="dark-band grid gap-6 self-start rounded border p-5 outline-none sm:p-8 lg:sticky lg:top-24 print:static print:gap-3 print:border-edge print:!p-5"
    >
      <div className="flex items-center justify-between gap-4">
        <h2 className="eyebrow">{labels.answer}</h2>
        {estimate && (
          // Midnight may pass between the server's render and the browser's.
          <p suppressHydrationWarning className="caption mr-auto hidden print:block">
            {new Date().toLocaleDateString(locale, { dateStyle: "long", timeZone: osloZone })}
          </p>
        )}
        {sample && <SampleBadge {...sample} />}
      </div>
      <div role="status">{estimate ? <Totals {...props} estimate={estimate} /> : <Question {...props} />}</div>
      <DayGrid effort={page} days={estimate?.days} labels={labels} />
      {estimate && (
        <p className="actions print:hidden">
          <a href={`${links.enquiry}&${scopeQuery(reading)}`} className="button-primary grow px-4">
            {labels.enquire}
          </a>
          <button type="button" onClick={() => print()} className="needs-script button-secondary px-4">
            <Icon svg={printerIcon} />
            {labels.print}
          </button>
        </p>
      )}
      <p className="caption">{page.caveat}</p>
      {!estimate && !live && (
        <button type="submit" form="scope" className="button-primary max-lg:hidden">
          {labels.submit}
        </button>
      )}
    </div>
  );
}
