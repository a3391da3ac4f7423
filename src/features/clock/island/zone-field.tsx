import { type ReactElement, useMemo } from "react";
import { answerTo } from "../../../site/answers";
import { Field } from "../../../ui/field";
import { readZone } from "../rules/read-zone";
import { useClockTools } from "./clock-context";

/** `zones` comes from the server, as each engine has its own list. */
export function ZoneField({ zones }: { zones: string[] }): ReactElement {
  const { text, clock, initial, ready, setField, goTo } = useClockTools();
  const { t, incident } = text;
  const typed = answerTo(new URLSearchParams(initial), "tz");
  const linked = useMemo(() => readZone(typed)?.name, [typed]);
  const device = useMemo(() => ready && readZone(new Intl.DateTimeFormat().resolvedOptions().timeZone)?.name, [ready]);
  const others = [...new Set([...zones, linked, device])].filter((id) => id && !(id in incident.commonZones));

  const chooseDeviceZone = (): void => {
    setField("tz", device || "");
    // This button is about to go.
    goTo("tz");
  };
  return (
    <div>
      <Field id="tz" label={t.fields.tz()} error={clock.problems.tz && t.problems.zone()}>
        {(control) => (
          <select {...control} name="tz" defaultValue={linked ?? typed}>
            {!linked && <option value={typed}>{t.chooseZone()}</option>}
            {Object.entries(incident.commonZones).map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <optgroup label={t.otherZones()}>
              {others.map((id) => (
                <option key={String(id)}>{id}</option>
              ))}
            </optgroup>
          </select>
        )}
      </Field>
      {device && device !== clock.zone?.name && (
        <button type="button" onClick={chooseDeviceZone} className="arrow-link py-2 text-left text-link">
          {t.deviceZone({ zone: device })}
        </button>
      )}
    </div>
  );
}
