import type { ReactElement } from "react";
import { ItemTitle } from "../section-head";

interface Bar {
  title: string;
  text: string;
  from: number;
  to: number;
  target?: number | undefined;
  value: string;
}

/** Each bar's value stands beside it as text, so the drawing is hidden from screen readers. */
export function Bars({ bars, max }: { bars: Bar[]; max: number }): ReactElement {
  const share = (amount: number): string => `${((100 * amount) / max).toFixed(2)}%`;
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
              <rect y="4" width="100%" height="20" rx="2" className="fill-hairline" opacity=".6" />
              {target && (
                <rect
                  x={share(to)}
                  y="4"
                  width={share(Math.max(0, target - to))}
                  height="20"
                  className="fill-highlight"
                  opacity=".55"
                />
              )}
              <rect x={share(from)} y="4" width={share(to - from)} height="20" rx="2" className="fill-link" />
              {target && <rect x={share(target)} width="3" height="28" className="fill-accent" />}
            </svg>
          </div>
        </li>
      ))}
    </ol>
  );
}
