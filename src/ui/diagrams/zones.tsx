import keyRoundIcon from "virtual:icon/lucide/key-round";
import type { ReactElement } from "react";
import { Icon } from "../icon";
import { ItemTitle } from "../section-head";

interface Zone {
  title: string;
  text: string;
  gate: string;
}

/** Boxes inside boxes, the innermost lit. */
export function Zones({ zones }: { zones: Zone[] }): ReactElement | null {
  const [zone, ...inner] = zones;
  if (!zone) return null;
  const frame =
    inner.length > 0
      ? "border-edge lg:grid-cols-[12.5rem_1fr] xl:grid-cols-[16.5rem_1fr]"
      : "dark-band border-highlight";
  return (
    <div className={`grid items-center gap-x-4 gap-y-2 rounded border bg-card p-2 sm:p-4 ${frame}`}>
      <div className="p-2">
        <p className="mb-3 flex gap-2 text-small font-bold text-accent">
          <Icon svg={keyRoundIcon} className="mt-[0.2em]" />
          {zone.gate}
        </p>
        <ItemTitle>{zone.title}</ItemTitle>
        <p className="mt-2 text-note text-muted">{zone.text}</p>
      </div>
      <Zones zones={inner} />
    </div>
  );
}
