import { type ReactElement, useMemo } from "react";
import { answerTo } from "../../../site/query";
import { Options } from "../../../ui/choices";
import { Field } from "../../../ui/field";
import { readZone } from "../rules/read-zone";
import { useClock } from "./use-clock";

/** `zones` comes from the server, as each engine has its own list. */
export function ZoneField({ zones }: { zones: string[] }): ReactElement {
  const { text, clock, initial, isLive, setField, goTo } = useClock();
  const { t, incident } = text;
  const typed = answerTo(initial, "tz");
  const linked = useMemo(() => readZone(typed)?.name, [typed]);
  const device = useMemo(
    () => isLive && readZone(new Intl.DateTimeFormat().resolvedOptions().timeZone)?.name,
    [isLive],
  );
  const common: Record<string, string> = incident.commonZones;
  const others = [...new Set([...zones, linked || "", device || ""])].filter((id) => id && !common[id]);

  const chooseDeviceZone = (): void => {
    setField("tz", device || "");
    // The button disappears, so focus must move.
    goTo("tz");
  };
  return (
    <div>
      <Field id="tz" label={t.fields.tz()} error={clock.problems.tz && t.problems.zone()}>
        {(control) => (
          <select {...control} name="tz" defaultValue={linked ?? typed}>
            {!linked && <option value={typed}>{t.chooseZone()}</option>}
            <Options values={Object.keys(common)} labelOf={(id) => common[id] ?? id} />
            <optgroup label={t.otherZones()}>
              <Options values={others} labelOf={String} />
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
