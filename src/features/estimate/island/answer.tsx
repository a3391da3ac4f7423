import type { ReactElement } from "react";
import { osloZone } from "../../../i18n/oslo-time";
import { PrintButton } from "../../../pages/parts/print-button";
import { SampleBadge } from "../../../ui/sample-badge";
import { type Estimate, formatRange } from "../rules/estimate";
import { scopeQuery, targets } from "../rules/scope";
import { DayGrid } from "./day-grid";
import type { EstimatorProps } from "./props";

type AnswerProps = EstimatorProps & { estimate: Estimate | undefined; isLive: boolean };

function Totals({ estimate, labels, locale }: EstimatorProps & { estimate: Estimate }): ReactElement {
  const { days, weeks, kroner } = estimate;
  const large = "w-full text-[clamp(3.75rem,7vw,6rem)] leading-none print:w-auto print:leading-[1.15]";
  const figure = (label: string, value: string, className = "text-item"): ReactElement => (
    <div className={`flex flex-col-reverse justify-end print:text-subheading ${className}`}>
      <dt className="mt-0.5 text-small font-normal tracking-normal text-muted">{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl
      data-days={`${days.from}-${days.to}`}
      className="flex flex-wrap gap-x-6 gap-y-4 font-bold sm:gap-x-8 print:gap-x-16"
    >
      {figure(labels.testerDays, formatRange(days), large)}
      {figure(labels.weeks, formatRange(weeks))}
      {kroner && figure(labels.price, formatRange(kroner, new Intl.NumberFormat(locale).format))}
    </dl>
  );
}

function Question({ scope, page, labels }: AnswerProps): ReactElement {
  const unclear = targets.filter((target) => scope[target] === "unclear");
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
  const { estimate, isLive, scope, page, sample, locale, links, labels } = props;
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
      <DayGrid {...props} days={estimate?.days} />
      {estimate && (
        <p className="actions print:hidden">
          <a href={`${links.enquiry}&${scopeQuery(scope)}`} className="button-primary grow px-4">
            {labels.enquire}
          </a>
          <PrintButton>{labels.print}</PrintButton>
        </p>
      )}
      <p className="caption">{page.caveat}</p>
      {!estimate && !isLive && (
        <button type="submit" form="scope" className="button-primary max-lg:hidden">
          {labels.submit}
        </button>
      )}
    </div>
  );
}
