import type { ReactElement } from "react";
import type { Figure } from "../../schema/resolved";
import { hyphenated } from "../../ui/hyphenated";
import { useSite } from "../use-site";
import { SampleMark } from "./sample-mark";

export function Figures({ items }: { items: { value: string; label: string; text?: string }[] }): ReactElement {
  const columns = items[0]?.text ? "sm:grid-cols-2" : "grid-cols-2";
  return (
    <dl
      className={`grid gap-x-5 gap-y-6 sm:gap-x-8 sm:gap-y-10 lg:grid-flow-col lg:auto-cols-fr lg:grid-cols-none ${columns}`}
    >
      {items.map(({ value, label, text }) => (
        <div key={label} className="flex flex-col gap-2 border-t border-edge pt-4 sm:pt-5">
          <dt className={text ? "font-bold" : "text-note text-muted"}>{hyphenated(label)}</dt>
          <dd className="order-first text-figure font-bold tracking-[-0.035em]">{value}</dd>
          {text && <dd className="text-note text-muted">{text}</dd>}
        </div>
      ))}
    </dl>
  );
}

/** Figures under the small heading "In figures". */
export function FigureRow({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <div>
      <p className="mb-6 flex items-center gap-3">
        <span className="eyebrow">{useSite().t.services.figures()}</span>
        <SampleMark of={figures} />
      </p>
      <Figures items={figures} />
    </div>
  );
}
