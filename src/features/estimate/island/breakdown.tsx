import type { ReactElement } from "react";
import { hyphenated } from "../../../ui/hyphenated";
import { type Estimate, formatRange } from "../rules/estimate";
import type { EstimatorProps } from "./props";

/** The sum, line by line, and the rules that turn days into weeks and kroner. */
export function Breakdown({ estimate, page, labels }: EstimatorProps & { estimate: Estimate }): ReactElement {
  const cell = "py-3.5 text-left align-baseline print:py-1.5";
  const number = `${cell} whitespace-nowrap pl-[12px] !text-right`;
  return (
    <div className="split print:gap-y-2 print:grid-cols-1">
      <div className="grid content-start gap-4 print:gap-1">
        <h2 className="text-heading print:text-item">{page.sum.title}</h2>
        <p className="text-muted print:text-small">{page.sum.lead}</p>
      </div>
      <div>
        <table className="w-full border-collapse text-note">
          <caption className="sr-only">{page.sum.title}</caption>
          <thead>
            <tr className="border-b-2 border-ink">
              <th scope="col" className={cell}>
                {labels.target}
              </th>
              <th scope="col" className={number}>
                {labels.testerDays}
              </th>
            </tr>
          </thead>
          <tbody>
            {estimate.lines.map(({ target, size, days }) => (
              <tr key={target} className="border-b">
                <th scope="row" className={cell}>
                  <span>{hyphenated(page.targets[target].title)}</span>
                  <span className="caption block font-normal">
                    {`${labels.size}: ${labels[size]}. ${page.targets[target].sizes[size].text}`}
                  </span>
                </th>
                <td className={number}>{formatRange(days)}</td>
              </tr>
            ))}
          </tbody>
          <tfoot className="text-item font-bold">
            <tr className="border-t-2 border-ink">
              <th scope="row" className={cell}>
                {labels.total}
              </th>
              <td className={number}>{formatRange(estimate.days)}</td>
            </tr>
          </tfoot>
        </table>
        <div className="mt-3 grid gap-1 text-note text-muted print:mt-1 print:gap-0 print:text-small">
          <p>{labels.timeRule}</p>
          {estimate.kroner && <p>{labels.priceRule}</p>}
        </div>
      </div>
    </div>
  );
}
