import type { ReactElement } from "react";
import { answerTo } from "../../../site/query";
import { Field } from "../../../ui/field";
import { fieldLabel } from "../rules/clock-text";
import { readTime } from "../rules/read-time";
import { type Milestone, milestonesOf } from "../rules/reporting-rules";
import { fixedZone, localValue } from "../rules/zone";
import { useClock } from "./use-clock";

/** A date picker can show neither an offset nor a mistake, and the visitor must see both. */
function controlFor(typed: string): { type: "datetime-local" | "text"; defaultValue: string } {
  if (typed === "") return { type: "datetime-local", defaultValue: "" };
  const asWritten = fixedZone(0);
  const reading = readTime(typed, asWritten);
  return typeof reading === "string" || reading.ownOffset
    ? { type: "text", defaultValue: typed }
    : { type: "datetime-local", defaultValue: localValue(reading.instant, asWritten) };
}

export function TimeField({ name }: { name: Milestone }): ReactElement {
  const { text, clock, initial, isLive, setToNow } = useClock();
  const { t } = text;
  const problem = clock.problems[name];
  const hint = name === "classified" || name === "fixed" ? t.hints[name]() : undefined;
  return (
    <Field id={name} label={fieldLabel(name, text)} hint={hint} error={problem && t.problems[problem]()}>
      {(control) => (
        <div className="flex flex-wrap gap-2">
          <input
            {...control}
            {...controlFor(answerTo(initial, name))}
            name={name}
            // A browser does not check a read-only field, so a half-typed time that is out of sight cannot block the button.
            readOnly={name !== "aware" && !clock.rules.flatMap(milestonesOf).includes(name)}
            className="control w-auto flex-auto px-2.5 text-note"
          />
          <button
            type="button"
            disabled={!isLive}
            onClick={() => setToNow(name)}
            className="needs-script button-secondary flex-none px-3"
          >
            {t.now()}
            {name !== "aware" && <span className="sr-only">{`: ${fieldLabel(name, text)}`}</span>}
          </button>
        </div>
      )}
    </Field>
  );
}
