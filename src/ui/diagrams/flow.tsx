import arrowDownIcon from "virtual:icon/lucide/arrow-down";
import type { ReactElement } from "react";
import { hyphenated } from "../hyphenated";
import { Icon } from "../icon";

interface FlowProps {
  asideLabel: string;
  stages: { title: string; text: string; aside: string }[];
}

/** Boxes joined by arrows, each with a note hanging under it. */
export function Flow({ asideLabel, stages }: FlowProps): ReactElement {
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
