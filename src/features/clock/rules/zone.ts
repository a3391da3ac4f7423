// An instant is milliseconds since 1970. A wall time is what a clock in the zone shows, held as if it were UTC.

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

export interface Zone {
  /** `Europe/Oslo`, or `UTC+1`. */
  name: string;
  /** A bare offset, which never changes to summer time. */
  fixed: boolean;
  offsetAt: (instant: number) => number;
}

export const offsetOf = (sign = "+", hours = "0", minutes = "0"): number =>
  (sign === "-" ? -1 : 1) * (Number(hours) * hourMs + Number(minutes) * minuteMs);

export const isRealOffset = (offset: number): boolean =>
  offset >= -12 * hourMs && offset <= 14 * hourMs && offset % (15 * minuteMs) === 0;

/** `UTC`, `UTC+1` or `UTC-3:30`. */
export function offsetName(offset: number): string {
  if (offset === 0) return "UTC";
  const time = new Date(Math.abs(offset)).toISOString().slice(11, 16);
  return `UTC${offset < 0 ? "-" : "+"}${time.replace(/^0|:00$/g, "")}`;
}

export const fixedZone = (offset: number): Zone => ({
  name: offsetName(offset),
  fixed: offset !== 0,
  offsetAt: () => offset,
});

/** A zone of the IANA database, in any case. */
export function namedZone(id: string): Zone | undefined {
  let formatter: Intl.DateTimeFormat;
  try {
    formatter = new Intl.DateTimeFormat("en", { timeZone: id, timeZoneName: "longOffset" });
  } catch {
    return undefined;
  }
  // Some engines resolve Europe/Kyiv to Europe/Kiev and some do not, so the resolved name only corrects the case.
  const resolved = formatter.resolvedOptions().timeZone;
  const capitalised = id.replace(/(?:^|[/_])[a-z]/g, (initial) => initial.toUpperCase());
  return {
    name: resolved.toLowerCase() === id.toLowerCase() ? resolved : capitalised,
    fixed: false,
    offsetAt(instant) {
      const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(formatter.format(instant)) ?? [];
      return offsetOf(sign, hours, minutes);
    },
  };
}

export const wallTime = (instant: number, zone: Zone): Date => new Date(instant + zone.offsetAt(instant));

/** As a `datetime-local` input holds it. */
export const localValue = (instant: number, zone: Zone): string => wallTime(instant, zone).toISOString().slice(0, 16);

/** When the zone's clocks show this, earliest first: never as they go forward, and twice as they go back. */
export function instantsAt(wall: number, zone: Zone): number[] {
  const offsets = new Set([zone.offsetAt(wall - dayMs), zone.offsetAt(wall + dayMs)]);
  return [...offsets].filter((offset) => zone.offsetAt(wall - offset) === offset).map((offset) => wall - offset);
}

/** The same time of day, later in the zone's calendar. A month is clamped to its last day. */
export function laterInCalendar(instant: number, zone: Zone, { months = 0, days = 0 }): number {
  const wall = wallTime(instant, zone);
  const month = wall.getUTCMonth() + months;
  const lastDay = new Date(Date.UTC(wall.getUTCFullYear(), month + 1, 0)).getUTCDate();
  const later = wall.setUTCMonth(month, Math.min(wall.getUTCDate(), lastDay) + days);
  return instantsAt(later, zone)[0] ?? later - zone.offsetAt(later - dayMs);
}
