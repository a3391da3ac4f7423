import chevronDownIcon from "virtual:icon/lucide/chevron-down";
import { type ReactElement, useMemo } from "react";
import { answerTo } from "../../../site/answers";
import { Choice, Field } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import { readClock } from "../rules/clock";
import { milestonesOf, reportingRules } from "../rules/reporting-rules";
import { useClockTools } from "./clock-context";
import { problemOf } from "./field-words";
import { TimeField } from "./time-field";
import { ZoneField } from "./zone-field";

/** The fields of a rule that is not ticked are hidden and not removed, so that they keep what was entered. */
function LaterTimes({ open }: { open: boolean }): ReactElement {
  const { text, clock, initial } = useClockTools();
  const { t } = text;
  return (
    <details open={open} className="group border-y">
      <summary className="flex min-h-13 items-center justify-between gap-4 text-note font-bold">
        {t.laterTimes()}
        <Icon svg={chevronDownIcon} className="group-open:rotate-180" />
      </summary>
      <div className="grid gap-4 pb-5">
        {reportingRules.map((rule) => (
          <div key={rule} className={clock.rules.includes(rule) ? "grid gap-4" : "hidden"}>
            {milestonesOf(rule).map(
              (name) =>
                name !== "classified" && (
                  <TimeField key={name} name={name} hint={name === "fixed" ? t.fixedHint() : undefined} />
                ),
            )}
          </div>
        ))}
        <Field
          id="incident"
          label={t.incidentNumber()}
          hint={t.incidentNumberHint()}
          error={problemOf("incident", clock, text)}
        >
          {(control) => (
            <input
              {...control}
              type="text"
              name="incident"
              inputMode="numeric"
              defaultValue={answerTo(new URLSearchParams(initial), "incident")}
            />
          )}
        </Field>
      </div>
    </details>
  );
}

interface ClockFormProps {
  path: string;
  /** On a phone the form gives way to the deadlines until the visitor wants to change it. */
  folded: boolean;
  onUse: () => void;
}

export function ClockForm({ path, folded, onUse }: ClockFormProps): ReactElement {
  const { text, clock, form, initial, update, goTo } = useClockTools();
  const { t, reporting } = text;
  const first = useMemo(() => readClock(new URLSearchParams(initial)), [initial]);
  const rulesProblem = problemOf("rules", clock, text);
  return (
    <form
      ref={form}
      action={`${path}#deadlines`}
      autoComplete="off"
      className={`panel grid gap-5 self-start${folded ? " max-lg:[&:not(:has(:target))]:hidden" : ""}`}
      onFocus={onUse}
      onPointerDown={onUse}
      onInput={() => update()}
      onSubmit={(event) => {
        event.preventDefault();
        update(true);
        goTo("deadlines");
      }}
    >
      <TimeField name="aware" />
      <ZoneField />
      <fieldset id="rules" tabIndex={-1} aria-describedby={rulesProblem && "rules-error"}>
        <legend className="text-note font-bold">{t.rules()}</legend>
        {reportingRules.map((rule) => (
          <Choice key={rule} type="checkbox" name="rules" value={rule} checked={first.rules.includes(rule)}>
            {reporting.rules[rule].name}
          </Choice>
        ))}
        {rulesProblem && (
          <p id="rules-error" className="text-note text-alarm">
            {rulesProblem}
          </p>
        )}
      </fieldset>
      <div hidden={!clock.rules.includes("dora")}>
        <TimeField name="classified" hint={t.classifiedHint()} />
      </div>
      <LaterTimes open={Object.keys(first.problems).some((name) => /^(sent-|fixed|incident)/.test(name))} />
      <button type="submit" className="button-primary">
        {t.show()}
      </button>
      <p className="caption">{t.privacy()}</p>
    </form>
  );
}
