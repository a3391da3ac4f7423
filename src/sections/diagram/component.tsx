import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import keyRoundIcon from "virtual:icon/lucide/key-round";
import type { ReactElement } from "react";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { ItemTitle } from "../../ui/section-head";
import type { SectionProps } from "../components";
import type { Written } from "../context";
import { Frame } from "../frame";

type Fields = Written<"diagram">;

/** Boxes inside boxes, the innermost highlighted. Up to four have room to stand side by side. */
function Zones({
  items,
  areFew = items.length <= 4,
}: Pick<Fields, "items"> & { areFew?: boolean }): ReactElement | null {
  const [zone, ...inner] = items;
  if (!zone) return null;
  const room = areFew ? "p-[8px] sm:p-4" : "p-[2px] sm:p-2";
  const columns = areFew ? "@three:grid-cols-[12.5rem_1fr] @four:grid-cols-[16.5rem_1fr]" : "";
  const frame = inner.length > 0 ? `border-edge ${columns}` : "dark-band border-highlight";
  return (
    <div className={`grid items-center gap-x-4 gap-y-2 rounded border bg-card ${room} ${frame}`}>
      <div className="p-[8px]">
        <p className="mb-3 flex gap-2 text-small font-bold text-accent">
          <Icon svg={keyRoundIcon} className="mt-[0.2em]" />
          <span>{zone.label}</span>
        </p>
        <ItemTitle>{zone.title}</ItemTitle>
        <p className="mt-2 text-note text-muted">{zone.text}</p>
      </div>
      <Zones items={inner} areFew={areFew} />
    </div>
  );
}

/** Boxes joined by arrows, each with a note hanging under it. More than five wrap. */
function Flow({ labelTitle, items }: Fields): ReactElement {
  const columns =
    items.length > 5
      ? "@three:grid-cols-4 @three:[&>:nth-child(4n)>.icon]:hidden"
      : "@three:auto-cols-fr @three:grid-flow-col";
  return (
    <ol className={`grid gap-x-8 gap-y-12 ${columns}`}>
      {items.map(({ title, text, label }, index) => (
        <li key={title} className="relative grid gap-0 @three:row-span-3 @three:grid-rows-subgrid">
          <div className="dark-band min-w-0 rounded border p-5 @three:p-4 @four:p-5">
            <p className="eyebrow mb-2">{index + 1}</p>
            <h3 className="leading-tight lg:max-xl:text-note">{hyphenated(title)}</h3>
            <p className="mt-2 text-small text-muted">{text}</p>
          </div>
          <div className="mx-auto h-0 border-l-2 border-dotted border-accent @three:h-8" />
          <div className="min-w-0 rounded border border-accent bg-card p-5 @three:p-4 @four:p-5">
            {labelTitle && <p className="eyebrow mb-1.5">{labelTitle}</p>}
            <p className="text-small">{label}</p>
          </div>
          {index < items.length - 1 && (
            <Icon
              svg={arrowDownIcon}
              className="absolute -bottom-9 left-1/2 -ml-3 text-[1.5rem] @three:-right-7 @three:left-auto @three:top-16 @three:-rotate-90"
            />
          )}
        </li>
      ))}
    </ol>
  );
}

/** Each bar's value stands beside it as text, so the drawing is hidden from screen readers. */
function Bars({ items, max: given }: Fields): ReactElement {
  const max = given ?? Math.max(...items.flatMap(({ to = 0, target = 0 }) => [to, target]));
  const percent = (amount: number): string => `${((100 * Math.min(amount, max)) / max).toFixed(2)}%`;
  const span = (from: number, to: number) => ({
    x: percent(from),
    y: 4,
    width: percent(Math.max(0, Math.min(to, max) - from)),
    height: 20,
  });
  return (
    <ol className="border-b">
      {items.map(({ title, text, from = 0, to = 0, target, label }) => (
        <li key={title} className="grid items-center gap-x-12 gap-y-3 border-t py-5 @three:grid-cols-[2fr_3fr]">
          <div>
            <ItemTitle>{title}</ItemTitle>
            <p className="mt-1 text-note text-muted">{text}</p>
          </div>
          <div>
            <p className="mb-1 text-note font-bold">{label}</p>
            {/* Attributes, because the CSP allows no inline style. */}
            <svg aria-hidden="true" className="h-7 w-full overflow-visible">
              <rect {...span(0, max)} rx="2" className="fill-hairline" opacity=".6" />
              {target && <rect {...span(to, target)} className="fill-highlight" opacity=".55" />}
              <rect {...span(from, to)} rx="2" className="fill-link" />
              {target && <rect x={percent(target)} width="3" height="28" className="fill-accent" />}
            </svg>
          </div>
        </li>
      ))}
    </ol>
  );
}

const styles = { zones: Zones, flow: Flow, bars: Bars };

export function Diagram({ section }: SectionProps<"diagram">): ReactElement {
  const Drawing = styles[section.style];
  return (
    <Frame of={section}>
      <div className="@container">
        <Drawing {...section} />
      </div>
    </Frame>
  );
}
