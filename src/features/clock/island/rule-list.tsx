import type { ReactElement } from "react";
import { reportingRules } from "../rules/reporting-rules";
import { useClockTools } from "./clock-context";

/** Every rule, ticked or not, since this is where the visitor finds out which to tick. */
export function RuleList(): ReactElement {
  const { t, reporting } = useClockTools().text;
  return (
    <div>
      <h3 className="mb-4 text-item">{t.whoIsCovered()}</h3>
      <dl>
        {reportingRules.map((rule) => (
          <div key={rule} className="grid gap-x-8 gap-y-1 border-t py-4 md:grid-cols-[13rem_1fr]">
            <dt className="font-bold">{reporting.rules[rule].name}</dt>
            <dd className="text-note text-muted">{reporting.rules[rule].appliesIf}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
