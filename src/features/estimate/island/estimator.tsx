import { type FormEvent, type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { replaceParameters } from "../../../site/page-url";
import { Checklist } from "../../../ui/checklist";
import { estimateOf, formatRange } from "../rules/estimate";
import { type Scope, scopeQuery, targets } from "../rules/scope";
import { Answer } from "./answer";
import { Breakdown } from "./breakdown";
import type { EstimatorProps } from "./props";
import { TargetChoice } from "./target-choice";

function showAnswer(event: FormEvent): void {
  event.preventDefault();
  const answer = document.getElementById("answer");
  answer?.focus({ preventScroll: true });
  answer?.scrollIntoView();
}

export function Estimator(props: EstimatorProps): ReactElement {
  const { page, dayRate, links, labels } = props;
  const form = useRef<HTMLFormElement>(null);
  const [ticked, setTicked] = useState<Scope>();
  const readForm = useCallback(() => {
    // An unclear target has no button ticked, so it stays unclear until it is answered.
    const next = { ...props.scope, ...Object.fromEntries(new FormData(form.current ?? undefined)) };
    setTicked(next);
    replaceParameters(targets, scopeQuery(next));
  }, [props.scope]);
  useEffect(() => {
    // A choice may have been made before this script arrived, and Back within the page brings an older URL.
    readForm();
    addEventListener("popstate", readForm);
    return () => removeEventListener("popstate", readForm);
  }, [readForm]);

  const scope = ticked ?? props.scope;
  const estimate = estimateOf(scope, page, dayRate);
  const isLive = ticked !== undefined;
  const asLinks = !isLive && estimate !== undefined;
  const needs = (estimate?.lines ?? []).map(
    ({ target }) => `${page.targets[target].title}: ${page.targets[target].needs}`,
  );
  const lists = [page.included, { ...page.ready, items: [...page.ready.items, ...needs] }];
  return (
    <>
      <div className="column grid gap-x-14 gap-y-8 py-14 lg:grid-cols-[minmax(0,8fr)_minmax(0,5fr)] lg:py-20 print:block print:pb-7 print:pt-0">
        <form
          id="scope"
          ref={form}
          action={`${links.estimate}#answer`}
          onInput={readForm}
          onSubmit={showAnswer}
          className="print:hidden"
        >
          <h2 className="text-heading">{page.form.title}</h2>
          <p className="mb-9 mt-4 max-w-[34em] text-muted">{page.form.lead}</p>
          {targets.map((target) => (
            <TargetChoice key={target} {...props} target={target} scope={scope} asLinks={asLinks} />
          ))}
          <div className="dark-band sticky bottom-2 flex items-center gap-[12px] rounded border p-[10px] pl-[16px] lg:hidden">
            <p aria-hidden="true" className="caption flex-none">
              <span className="block text-item font-bold text-ink">{estimate ? formatRange(estimate.days) : "–"}</span>
              {labels.testerDays}
            </p>
            {asLinks ? (
              <a href="#answer" className="button-primary ml-auto px-[16px]">
                {labels.submit}
              </a>
            ) : (
              <button type="submit" className="button-primary ml-auto px-[16px]">
                {labels.submit}
              </button>
            )}
          </div>
        </form>
        <Answer {...props} scope={scope} estimate={estimate} isLive={isLive} />
      </div>
      <div className="bg-tint py-16 lg:py-26 print:py-0">
        <div className="column grid gap-16 lg:gap-22 print:gap-6 print:pb-3">
          {estimate && <Breakdown {...props} estimate={estimate} />}
          <div className="halves print:grid-cols-2 print:gap-x-8">
            {lists.map(({ title, items }) => (
              <div key={title} className="text-note print:text-small print:[&_ul]:gap-1">
                <h2 className="mb-6 border-b pb-4 text-subheading print:mb-2 print:pb-1 print:text-item">{title}</h2>
                <Checklist items={items} />
              </div>
            ))}
          </div>
          {estimate && (
            <p className="caption hidden print:block">{`${links.origin}${links.estimate}?${scopeQuery(scope)}`}</p>
          )}
        </div>
      </div>
    </>
  );
}
