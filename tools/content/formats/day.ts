import { DateTime } from "luxon";
import { languageDetails, languages } from "../../../src/i18n/languages";
import { osloZone as zone } from "../../../src/i18n/oslo-time";

// None has slashes or a year of two digits, which could be read in two ways.
const spellings = ["yyyy-M-d", "d.M.yyyy", "d.M.yyyy H:mm", "d MMMM yyyy", "d. MMMM yyyy", "MMMM d, yyyy"];

/**
 * A date as people and other site generators write it, as its day in Oslo: `2026-06-05`. Anything else stays.
 * With `keepsTime`, one that has a time is `2026-06-05T09:00:00+02:00`.
 */
export function dayOf(typed: string, { keepsTime = false } = {}): string {
  if (/^\d{4}-\d\d-\d\d$/.test(typed)) return typed;
  const readings = /^\d{4}-\d\d-\d\d[T ]/.test(typed)
    ? [DateTime.fromISO(typed, { zone }), DateTime.fromSQL(typed, { zone })]
    : spellings.flatMap((spelling) =>
        languages.map((code) => DateTime.fromFormat(typed, spelling, { zone, locale: languageDetails[code].locale })),
      );
  const reading = readings.find(({ isValid }) => isValid)?.setZone(zone);
  const hasTime = keepsTime && reading && !reading.equals(reading.startOf("day"));
  return (hasTime ? reading.toISO({ suppressMilliseconds: true }) : reading?.toISODate()) ?? typed;
}
