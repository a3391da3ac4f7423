import type { ReactElement } from "react";
import type { ReportingRule } from "../rules/reporting-rules";
import { useClock } from "./use-clock";

interface RuleListProps {
  title: string;
  rules: readonly ReportingRule[];
  describe: (rule: ReportingRule) => string;
}

export function RuleList({ title, rules, describe }: RuleListProps): ReactElement {
  const { reporting } = useClock().text;
  return (
    <div>
      <h3 className="mb-4 text-item">{title}</h3>
      <dl>
        {rules.map((rule) => (
          <div key={rule} className="grid gap-x-8 gap-y-1 border-t py-4 md:grid-cols-[13rem_1fr]">
            <dt className="font-bold">{reporting.rules[rule].name}</dt>
            <dd className="text-note text-muted">{describe(rule)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
