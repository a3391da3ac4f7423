import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { readQuery } from "../../../site/query";
import { type Clock, type FieldName, newIncidentId, readClock } from "../rules/clock";
import { readZone } from "../rules/read-zone";
import { clockParameters, type Milestone } from "../rules/reporting-rules";
import { fixedZone, localValue } from "../rules/zone";

export interface ClockFormState {
  form: RefObject<HTMLFormElement | null>;
  /** What the fields start with. They are uncontrolled, so the form is made anew when this changes. */
  initial: URLSearchParams;
  /** What the fields hold now. */
  query: URLSearchParams;
  clock: Clock;
  /** Reads the form again. Only a submitted form is told that its time is missing. */
  update: (submitted?: boolean) => void;
  setField: (name: FieldName, value: string) => void;
  setToNow: (name: Milestone) => void;
}

function clockQuery(form: HTMLFormElement, submitted: boolean): URLSearchParams {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(entries.filter(([name, value]) => value || (submitted && name === "aware")));
  if (!query.has("rules")) query.set("rules", "none");
  if (!query.has("incident")) query.set("incident", newIncidentId());
  return readQuery(query, clockParameters);
}

const wasEdited = (form: HTMLFormElement): boolean =>
  form.querySelector(":checked:not([checked], [selected]), [checked]:not(:checked)") !== null ||
  [...form.querySelectorAll("input")].some(({ value, defaultValue }) => value !== defaultValue);

/** The clock as its form stands, mirrored in the URL so that a reload or a shared link gives the same. */
export function useClockForm(rendered: string, path: string): ClockFormState {
  const form = useRef<HTMLFormElement>(null);
  const [initial, setInitial] = useState(new URLSearchParams(rendered));
  const [query, setQuery] = useState(initial);
  const clock = useMemo(() => readClock(query), [query]);
  // The fields that were set with "Now". That is an instant and not a time of day, so they follow a change of zone.
  const stamps = useRef(new Map<Milestone, { instant: number; value: string }>());

  const field = (name: string): HTMLInputElement => form.current?.elements.namedItem(name) as HTMLInputElement;

  function stamp(name: Milestone, instant: number): void {
    field(name).value = localValue(instant, readZone(field("tz").value) ?? fixedZone(0));
    stamps.current.set(name, { instant, value: field(name).value });
  }

  function update(submitted = false): void {
    if (!form.current) return;
    for (const [name, { instant, value }] of stamps.current) if (field(name).value === value) stamp(name, instant);
    const next = clockQuery(form.current, submitted);
    setQuery(next);
    history.replaceState(history.state, "", `${path}?${next}${submitted ? "#deadlines" : location.hash}`);
  }

  function setField(name: FieldName, value: string): void {
    field(name).value = value;
    update();
  }

  function setToNow(name: Milestone): void {
    stamp(name, Date.now());
    update();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs once, for what happened before hydration
  useEffect(() => {
    const asked = readQuery(new URLSearchParams(location.search), clockParameters);
    // The saved copy was rendered without a query, and is served whatever the URL's is.
    if (String(asked) !== rendered) {
      setInitial(asked);
      setQuery(asked);
    } else if (form.current && wasEdited(form.current)) update();
  }, []);

  // A step back from a link within the page brings back the URL of that time, and leaves the form as it is.
  useEffect(() => {
    const followForm = (): unknown => query !== initial && update();
    addEventListener("popstate", followForm);
    return () => removeEventListener("popstate", followForm);
  });

  return { form, initial, query, clock, update, setField, setToNow };
}
