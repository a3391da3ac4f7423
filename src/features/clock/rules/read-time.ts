import { instantsAt, isRealOffset, offsetOf, type Zone } from "./zone";

export type TimeProblem = "impossible" | "skipped" | "range";

export interface TimeReading {
  instant: number;
  /** The text gave its own offset, so the chosen zone had no say. */
  ownOffset?: true;
  /** `foreignOffset`: it is neither the zone's nor UTC, so it may have been meant as the end of a period. */
  warning?: "repeatedTime" | "foreignOffset";
}

const time = String.raw`(?<separator>t|,? (?:kl\.? ?|at )?|,)(?<hour>[01]?\d|2[0-3])[:.](?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:\.\d+)?)?(?<rest>.*)$`;
const spellings = [
  new RegExp(String.raw`^(?<year>2\d{3})-(?<month>\d\d?)-(?<day>\d\d?)${time}`),
  new RegExp(String.raw`^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>2\d{3})${time}`),
];

/** Reads what follows the time of day. `isIso`: the time has a `T` or seconds, so a program probably wrote it. */
function readOffset(rest: string, isIso: boolean): number | TimeProblem {
  if (/^ ?(?:z|utc|gmt)$/.test(rest)) return 0;
  // A `+` that was not escaped in a URL arrives as a space.
  const [, sign, hours, minutes] = /^ ?([-+ ])(\d\d):?([0-5]\d)$/.exec(rest) ?? [];
  const offset = offsetOf(sign, hours, minutes);
  // A person who writes `09:00-10:00` means an hour of the morning, not the time in Hawaii.
  if (sign && isRealOffset(offset) && (isIso || sign === "+")) return offset;
  return /^ ?(?:[-–—/]|to|til)? ?\d\d?(?:[:.]\d\d)?$/.test(rest) ? "range" : "impossible";
}

/** Reads an ISO 8601 or Norwegian date and time. Of a time that occurs twice, it takes the first from `earliest` on. */
export function readTime(typed: string, zone: Zone, earliest = 0): TimeReading | TimeProblem {
  const text = typed.toLowerCase().replace(/\s+/g, " ");
  const parts = spellings.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (!parts) return "impossible";
  const unit = (name: string): number => Number(parts[name] ?? 0);
  const wall = Date.UTC(unit("year"), unit("month") - 1, unit("day"), unit("hour"), unit("minute"), unit("second"));
  if (new Date(wall).getUTCMonth() !== unit("month") - 1) return "impossible";

  if (parts.rest) {
    const offset = readOffset(parts.rest, parts.separator === "t" || parts.second !== undefined);
    if (typeof offset === "string") return offset;
    const isForeign = offset !== 0 && offset !== zone.offsetAt(wall - offset);
    return { instant: wall - offset, ownOffset: true, warning: isForeign ? "foreignOffset" : undefined };
  }
  const [instant, again] = instantsAt(wall, zone);
  if (instant === undefined) return "skipped";
  if (again === undefined) return { instant };
  return instant < earliest ? { instant: again } : { instant, warning: "repeatedTime" };
}
