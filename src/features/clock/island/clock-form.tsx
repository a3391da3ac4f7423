import chevronDownIcon from "virtual:icon/lucide/chevron-down";
import { type FormEvent, type ReactElement, useMemo } from "react";
import { answerTo } from "../../../site/query";
import { Choices } from "../../../ui/choices";
import { Icon } from "../../../ui/icon";
import { readClock } from "../rules/clock";
import { milestonesOf, reportingRules, startPath } from "../rules/reporting-rules";
import { TimeField } from "./time-field";
import { useClock } from "./use-clock";
import { ZoneField } from "./zone-field";

/** The fields of a rule that is not ticked are hidden and not removed, so that they keep what was entered. */
function LaterTimes(): ReactElement {
  const { text, clock, initial } = useClock();
  return (
    <details
      open={initial.has("edit")}
      onInvalid={({ currentTarget }) => currentTarget.toggleAttribute("open", true)}
      className="group border-y"
    >
      <summary className="flex min-h-13 items-center justify-between gap-4 py-2 text-note font-bold">
        {text.t.laterTimes()}
        <Icon svg={chevronDownIcon} className="group-open:rotate-180" />
      </summary>
      {reportingRules.map((rule) => (
        <div key={rule} className={clock.rules.includes(rule) ? "grid gap-4 pb-5" : "hidden"}>
          {milestonesOf(rule).map((name) => name !== "classified" && <TimeField key={name} name={name} />)}
        </div>
      ))}
    </details>
  );
}

export function ClockForm({ zones, onUse }: { zones: string[]; onUse: () => void }): ReactElement {
  const { text, clock, form, path, language, initial, query, update, goTo } = useClock();
  const { t, reporting } = text;
  const ticked = useMemo(() => readClock(initial).rules, [initial]);
  const incident = clock.schedule?.incident ?? answerTo(query, "incident");
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    update(true);
    goTo("deadlines");
  };
  return (
    <form
      ref={form}
      action={incident ? `${path}#deadlines` : startPath(language)}
      autoComplete="off"
      className="panel grid gap-5"
      onFocus={onUse}
      onPointerDown={onUse}
      onInput={() => update()}
      onSubmit={submit}
    >
      <TimeField name="aware" />
      <ZoneField zones={zones} />
      <input type="hidden" name="rules" value="" />
      <Choices
        type="checkbox"
        name="rules"
        legend={t.fields.rules()}
        error={clock.problems.rules && t.problems.rules()}
        values={reportingRules}
        labelOf={(rule) => reporting.rules[rule].name}
        isChosen={(rule) => ticked.includes(rule)}
      />
      <div hidden={!clock.rules.includes("dora")}>
        <TimeField name="classified" />
      </div>
      <LaterTimes />
      <input type="hidden" name="incident" value={incident} />
      <button type="submit" className="button-primary">
        {t.show()}
      </button>
      <p className="caption">{t.privacy()}</p>
    </form>
  );
}
