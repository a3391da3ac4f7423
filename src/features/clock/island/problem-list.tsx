import type { ReactElement } from "react";
import { useClockTools } from "./clock-context";
import { FieldLink } from "./field-link";
import { type FieldName, labelOf, problemOf } from "./field-words";
import { ZoneChoices } from "./zone-field";

/** What keeps the clock from giving deadlines. */
export function ProblemList({ path }: { path: string }): ReactElement | undefined {
  const { text, clock } = useClockTools();
  const names = Object.keys(clock.problems) as FieldName[];
  if (names.length === 0) return undefined;
  return (
    <div role="alert" className="rounded border-2 border-alarm bg-card p-5">
      <h3 className="text-item">{text.t.problems.title()}</h3>
      <ul className="mt-1 grid gap-2">
        {names.map((name) => (
          <li key={name}>
            <FieldLink name={name}>{labelOf(name, text)}</FieldLink>
            <p className="text-note">{problemOf(name, clock, text)}</p>
            {name === "tz" && <ZoneChoices path={path} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
