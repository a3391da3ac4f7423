import type { ReactElement } from "react";
import type { Clock } from "../../compliance/clock";
import { defaultZone } from "../../compliance/deadlines";
import { reportingRules } from "../../compliance/reporting-rules";
import { Choice, Field } from "../../ui/field";
import { useSite } from "../use-site";

const suggestedZones = [
  defaultZone,
  "Europe/Helsinki",
  "Europe/London",
  "America/New_York",
  "America/Los_Angeles",
  "Asia/Singapore",
  "UTC",
];

export function ClockForm({
  clock: { rules, problems, result },
  query,
}: {
  clock: Clock;
  query: URLSearchParams;
}): ReactElement {
  const { site, t, to } = useSite();
  const { incident } = t;
  // A date picker shows nothing of a date that does not exist, and the visitor must see what to correct.
  const typed = result?.local ?? query.get("aware") ?? "";
  const type =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d)?$/.test(typed) && problems.aware !== "impossible" ? "datetime-local" : "text";
  return (
    <form action={to("/incident#deadlines")} className="panel grid gap-5 self-start">
      <Field
        id="aware"
        label={incident.aware()}
        error={problems.aware && <span role="alert">{incident.problems[problems.aware]()}</span>}
      >
        {(control) => (
          <div className="flex flex-wrap gap-2">
            <input {...control} type={type} name="aware" defaultValue={typed} className="control flex-[1_1_13rem]" />
            <button type="button" data-now="" className="needs-script button-secondary flex-none px-4">
              {incident.now()}
            </button>
          </div>
        )}
      </Field>
      <Field
        id="tz"
        label={incident.zone()}
        error={problems.tz && <span role="alert">{incident.problems.zone()}</span>}
      >
        {(control) => (
          <>
            <input
              {...control}
              type="text"
              name="tz"
              list="zones"
              autoComplete="off"
              spellCheck={false}
              placeholder={defaultZone}
              defaultValue={query.get("tz") ?? defaultZone}
            />
            <datalist id="zones">
              {suggestedZones.map((zone) => (
                <option key={zone} value={zone} />
              ))}
            </datalist>
          </>
        )}
      </Field>
      <fieldset>
        <legend className="text-note font-bold">{incident.rules()}</legend>
        {reportingRules.map((rule) => (
          <Choice key={rule} type="checkbox" name="rules" value={rule} checked={rules.includes(rule)}>
            {site.pages.incident.clock.rules[rule].name}
          </Choice>
        ))}
      </fieldset>
      <button type="submit" className="button-primary">
        {incident.show()}
      </button>
    </form>
  );
}
