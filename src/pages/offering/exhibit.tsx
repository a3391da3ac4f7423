import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import keyRoundIcon from "virtual:icon/lucide/key-round";
import type { ReactElement } from "react";
import type { Exhibit } from "../../schema/resolved";
import { DataTable } from "../../ui/data-table";
import { hyphenated } from "../../ui/hyphenated";
import { Icon } from "../../ui/icon";
import { ItemTitle } from "../../ui/section-head";
import { Section } from "../parts/section";
import type { Visit } from "../visit";

type ExhibitOf<Kind> = Extract<Exhibit, { kind: Kind }>;

/** Boxes inside boxes, the innermost highlighted. */
function Zones({ zones }: Pick<ExhibitOf<"zones">, "zones">): ReactElement | null {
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

/** Boxes joined by arrows, each with a note hanging under it. */
function Flow({ asideLabel, stages }: ExhibitOf<"flow">): ReactElement {
  return (
    <ol className="grid gap-x-8 gap-y-12 lg:auto-cols-fr lg:grid-flow-col lg:gap-y-0">
      {stages.map(({ title, text, aside }, index) => (
        <li key={title} className="grid lg:row-span-3 lg:grid-rows-subgrid">
          <div className="dark-band relative min-w-0 rounded border p-5 lg:p-4 xl:p-5">
            <p className="eyebrow mb-2">{index + 1}</p>
            <h3 className="leading-tight lg:max-xl:text-note">{hyphenated(title)}</h3>
            <p className="mt-2 text-small text-muted">{text}</p>
          </div>
          <div className="relative mx-auto h-0 border-l-2 border-dotted border-accent lg:h-8" />
          <div className="relative min-w-0 rounded border border-accent bg-card p-5 lg:p-4 xl:p-5">
            <p className="eyebrow mb-1.5">{asideLabel}</p>
            <p className="text-small">{aside}</p>
            {index < stages.length - 1 && (
              <Icon
                svg={arrowDownIcon}
                className="absolute -bottom-9 left-1/2 -ml-3 text-[1.5rem] lg:-right-7 lg:-top-28 lg:left-auto lg:-rotate-90"
              />
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Each bar's value stands beside it as text, so the drawing is hidden from screen readers. */
function Bars({ bars, max }: ExhibitOf<"bars">): ReactElement {
  const percent = (amount: number): string => `${((100 * amount) / max).toFixed(2)}%`;
  const span = (from: number, to: number) => ({
    x: percent(from),
    y: 4,
    width: percent(Math.max(0, to - from)),
    height: 20,
  });
  return (
    <ol className="border-b">
      {bars.map(({ title, text, from, to, target, value }) => (
        <li key={title} className="grid items-center gap-x-12 gap-y-3 border-t py-5 lg:grid-cols-[2fr_3fr]">
          <div>
            <ItemTitle>{title}</ItemTitle>
            <p className="mt-1 text-note text-muted">{text}</p>
          </div>
          <div>
            <p className="mb-1 text-note font-bold">{value}</p>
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

export function ExhibitSection({
  exhibit,
  FeatureExhibit,
}: { exhibit: Exhibit } & Pick<Visit, "FeatureExhibit">): ReactElement {
  return (
    <Section tone="tint" head={exhibit}>
      <figure>
        {exhibit.kind === "table" && <DataTable caption={exhibit.title} {...exhibit.table} />}
        {exhibit.kind === "zones" && <Zones {...exhibit} />}
        {exhibit.kind === "flow" && <Flow {...exhibit} />}
        {exhibit.kind === "bars" && <Bars {...exhibit} />}
        {FeatureExhibit && <FeatureExhibit caption={exhibit.title} />}
        {exhibit.note && <figcaption className="caption mt-6 max-w-[46em]">{exhibit.note}</figcaption>}
      </figure>
    </Section>
  );
}
