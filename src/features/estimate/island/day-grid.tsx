import type { ReactElement } from "react";
import { daysAtAnySize, type Range } from "../rules/estimate";
import type { EstimatorProps } from "./props";

const [width, height, gap] = [28, 13, 4];

/** A calendar with room for the largest scope. It repeats the figure above it, so screen readers skip it. */
export function DayGrid({ page, labels, days = { from: 0, to: 0 } }: EstimatorProps & { days?: Range }): ReactElement {
  const { daysPerWeek, targets } = page;
  const mostDays = Object.values(targets).reduce((sum, target) => sum + daysAtAnySize(target).to, 0);
  const weeks = Math.ceil(mostDays / daysPerWeek);
  const cells = Array.from({ length: weeks * daysPerWeek }, (_, day) => day);
  return (
    <div aria-hidden="true" className="print:hidden">
      <svg
        aria-hidden="true"
        viewBox={`0 0 ${weeks * (width + gap) - gap} ${daysPerWeek * (height + gap) - gap}`}
        className="w-full max-w-[28rem]"
      >
        {cells.map((day) => (
          <rect
            key={day}
            x={Math.floor(day / daysPerWeek) * (width + gap)}
            y={(day % daysPerWeek) * (height + gap)}
            width={width}
            height={height}
            rx="2"
            opacity={day < days.from ? 1 : 0.45}
            className={day < days.to ? "fill-highlight" : "fill-hairline"}
          />
        ))}
      </svg>
      <p className="mt-2.5 flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-muted">
        <span className="size-2.5 rounded-xs bg-highlight" />
        <span className="mr-2">{labels.atLeast}</span>
        <span className="size-2.5 rounded-xs bg-highlight opacity-45" />
        <span className="mr-auto">{labels.atMost}</span>
        <span>{labels.gridKey}</span>
      </p>
    </div>
  );
}
