import { type Scope, type Size, type Target, targets } from "./scope";

export interface Range {
  from: number;
  to: number;
}

/** The figures behind an estimate. They are written in `src/content/pages/estimate.yaml`. */
interface Effort {
  targets: Record<Target, { sizes: Record<Size, { days: Range }> }>;
  daysPerWeek: number;
  /** From the last tester day until the report is delivered. */
  reportWeeks: number;
}

export interface Estimate {
  lines: { target: Target; size: Size; days: Range }[];
  days: Range;
  /** From the first day of testing to the report. */
  weeks: Range;
  /** Without VAT. Left out when the firm states no day rate. */
  kroner: Range | undefined;
}

const rangeOf = (valueAt: (end: keyof Range) => number): Range => ({ from: valueAt("from"), to: valueAt("to") });

/** There is no estimate for an empty scope, nor while part of it is unclear: that sum would be too low. */
export function estimateOf(scope: Scope, effort: Effort, dayRate?: number): Estimate | undefined {
  const lines = targets.flatMap((target) => {
    const size = scope[target];
    return size && size !== "unclear" ? [{ target, size, days: effort.targets[target].sizes[size].days }] : [];
  });
  if (lines.length === 0 || Object.values(scope).includes("unclear")) return undefined;

  const days = rangeOf((end) => lines.reduce((sum, line) => sum + line.days[end], 0));
  return {
    lines,
    days,
    weeks: rangeOf((end) => Math.ceil(days[end] / effort.daysPerWeek) + effort.reportWeeks),
    kroner: dayRate === undefined ? undefined : rangeOf((end) => days[end] * dayRate),
  };
}

/** From the shortest small test of a target to the longest large one. */
export function daysAtAnySize({ sizes }: Effort["targets"][Target]): Range {
  return { from: sizes.small.days.from, to: sizes.large.days.to };
}

/** `9–14`, or one number when the ends meet. */
export function formatRange({ from, to }: Range, formatNumber: (value: number) => string = String): string {
  return from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`;
}
