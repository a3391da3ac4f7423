import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { readQuery } from "../../../site/query";
import { type Clock, type FieldName, newIncidentId, readClock } from "../rules/clock";
import { readZone } from "../rules/read-zone";
import { clockParameters, type Milestone } from "../rules/reporting-rules";
import { fixedZone, localValue, type Zone } from "../rules/zone";

export interface ClockState {
  form: RefObject<HTMLFormElement | null>;
  /** What the fields start with. They are uncontrolled, so the form is made anew when this changes. */
  initial: string;
  /** What the fields hold now. */
  query: string;
  clock: Clock;
  /** Reads the form again. Only a submitted form is told that its time is missing. */
  update: (submitted?: boolean) => void;
  setField: (name: FieldName, value: string) => void;
  setToNow: (name: Milestone) => void;
}

function queryOf(form: HTMLFormElement, submitted: boolean): URLSearchParams {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(entries.filter(([name, value]) => value || (submitted && name === "aware")));
  if (!query.has("rules")) query.set("rules", "none");
  return readQuery(query, clockParameters);
}

const wasEdited = (form: HTMLFormElement): boolean =>
  form.querySelector(":checked:not([checked], [selected]), [checked]:not(:checked)") !== null ||
  [...form.querySelectorAll("input")].some(({ value, defaultValue }) => value !== defaultValue);

/** The clock as its form stands, mirrored in the URL so that a reload or a shared link gives the same. */
export function useClock(rendered: string, path: string): ClockState {
  const form = useRef<HTMLFormElement>(null);
  const [initial, setInitial] = useState(rendered);
  const [query, setQuery] = useState(rendered);
  const clock = useMemo(() => readClock(new URLSearchParams(query)), [query]);
  // "Now" is an instant and not a time of day, so it must follow a change of zone.
  const stamps = useRef(new Map<Milestone, { instant: number; value: string }>());

  const field = (name: string): HTMLInputElement => form.current?.elements.namedItem(name) as HTMLInputElement;
  // While the zone is unreadable no deadline shows, and choosing one rewrites the stamped times.
  const chosenZone = (): Zone => readZone(field("tz").value) ?? fixedZone(0);
  const stamp = (name: Milestone, instant: number): void => {
    field(name).value = localValue(instant, chosenZone());
    stamps.current.set(name, { instant, value: field(name).value });
  };

  const update = (submitted = false): void => {
    if (!form.current) return;
    for (const [name, { instant, value }] of stamps.current) if (field(name).value === value) stamp(name, instant);
    const next = queryOf(form.current, submitted);
    next.set("incident", field("incident").value || newIncidentId());
    setQuery(String(next));
    history.replaceState(history.state, "", `${path}?${next}${submitted ? "#deadlines" : location.hash}`);
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: only what happened before hydration is caught up with
  useEffect(() => {
    const asked = readQuery(new URLSearchParams(location.search), clockParameters).toString();
    // The saved copy was rendered without a query, and answers for every one.
    if (asked !== rendered) {
      setInitial(asked);
      setQuery(asked);
    } else if (form.current && wasEdited(form.current)) update();
  }, []);

  return {
    form,
    initial,
    query,
    clock,
    update,
    setField(name, value) {
      field(name).value = value;
      update();
    },
    setToNow(name) {
      stamp(name, Date.now());
      update();
    },
  };
}
