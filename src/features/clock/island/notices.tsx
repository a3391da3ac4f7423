import type { ReactElement } from "react";
import type { FieldName } from "../rules/clock";
import { fieldLabel, warningsOf } from "../rules/clock-text";
import { FieldLink } from "./field-link";
import { useClock } from "./use-clock";

/** Reasons to doubt the deadlines, and the answers that must be corrected. */
export function Notices(): ReactElement | undefined {
  const { text, clock, now } = useClock();
  const warnings = clock.schedule ? warningsOf(clock.schedule, now, text) : [];
  const problems = Object.entries(clock.problems);
  if (warnings.length + problems.length === 0) return undefined;
  return (
    <div role="alert" className="grid gap-2 rounded border-2 border-alarm bg-card p-5 text-note">
      <h3 className="text-item">{clock.schedule ? text.t.warnings.title() : text.t.problems.title()}</h3>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {problems.map(([name, problem]) => (
        <p key={name} className="grid justify-items-start">
          <FieldLink name={name as FieldName}>{fieldLabel(name as FieldName, text)}</FieldLink>
          {text.t.problems[problem]()}
        </p>
      ))}
    </div>
  );
}
