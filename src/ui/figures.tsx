import type { ReactElement } from "react";
import { hyphenated } from "./hyphenated";

export function Figures({ items }: { items: { value: string; label: string; text?: string }[] }): ReactElement {
  return (
    <dl
      className={`grid gap-x-5 gap-y-6 sm:gap-x-8 sm:gap-y-10 lg:grid-flow-col lg:auto-cols-fr lg:grid-cols-none ${items[0]?.text ? "sm:grid-cols-2" : "grid-cols-2"}`}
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
