import { type ReactElement, useMemo } from "react";
import { answerTo } from "../../../site/answers";
import { Field } from "../../../ui/field";
import { defaultZone, readZone } from "../rules/read-zone";
import { useClockTools } from "./clock-context";
import { problemOf } from "./field-words";

const suggestedZones = [
  defaultZone,
  "Europe/Helsinki",
  "Europe/London",
  "America/New_York",
  "America/Los_Angeles",
  "Asia/Singapore",
  "UTC",
];

/** Offers the device's own zone when it is not the chosen one. The choice stays the visitor's. */
function DeviceZoneOffer(): ReactElement | undefined {
  const { text, clock, ready, setField, goTo } = useClockTools();
  const device = useMemo(
    () => (ready ? readZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) : undefined),
    [ready],
  );
  if (!device || "choices" in device || device.name === clock.zone?.name) return undefined;
  const choose = (): void => {
    setField("tz", device.name);
    // This button is about to go.
    goTo("tz");
  };
  return (
    <button type="button" onClick={choose} className="arrow-link py-2 text-left text-link">
      {text.t.deviceZone({ zone: device.name })}
    </button>
  );
}

/** A link for each zone that an abbreviation could mean. */
export function ZoneChoices({ path }: { path: string }): ReactElement {
  const { clock, query, setField, goTo } = useClockTools();
  return (
    <>
      {clock.problems.tz?.choices.map((zone) => {
        const answered = new URLSearchParams(query);
        answered.set("tz", zone);
        return (
          <a
            key={zone}
            href={`${path}?${answered}#deadlines`}
            className="button-secondary mr-2 mt-2 min-h-11 px-4"
            onClick={(event) => {
              event.preventDefault();
              setField("tz", zone);
              goTo("deadlines");
            }}
          >
            {zone}
          </a>
        );
      })}
    </>
  );
}

export function ZoneField(): ReactElement {
  const { text, clock, initial } = useClockTools();
  return (
    <div>
      <Field id="tz" label={text.t.zone()} error={problemOf("tz", clock, text)}>
        {(control) => (
          <input
            {...control}
            type="text"
            name="tz"
            list="zones"
            spellCheck={false}
            placeholder={defaultZone}
            defaultValue={answerTo(new URLSearchParams(initial), "tz") || defaultZone}
          />
        )}
      </Field>
      <datalist id="zones">
        {suggestedZones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      <DeviceZoneOffer />
    </div>
  );
}
