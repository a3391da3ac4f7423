import { DateTime } from "luxon";
import { osloZone } from "../../src/i18n/oslo-time";
import { fieldsIn, fieldsWhere } from "../content/fields-in";
import { metaOf } from "../content/formats/shape";
import type { Problem } from "../content/problems";
import type { Source } from "../content/read";

const freshForMonths = 6;

/** Wording that dates what we know, as opposed to when a law takes effect: "as of early 2026", «per 9. november 2025». */
const datesOurKnowledge =
  /\b(?:as of|as at|early|late|checked (?:on|in)|per|tidlig i|sent i|sjekket(?: i)?)\s+(?:\d\d?\.?\s+)?(?:\p{L}+\s+)?20\d\d\b|newest\s+source|nyeste\s+kilde/iu;

function warningsIn(source: Source, oldest: string): Problem[] {
  const { file, value } = source;
  const dates = fieldsWhere(source, (shape) => metaOf(shape).isLawDate);
  if (dates.length === 0) return [];
  const otherDates = fieldsIn(value).flatMap(({ field, value: text }) => {
    const [found] = (typeof text === "string" && datesOurKnowledge.exec(text)) || [];
    return found ? [{ file, field, message: `"${found}" gives the law a date other than law.asOf` }] : [];
  });
  const stale = dates.filter(({ value: day }) => String(day) < oldest);
  const complaint = (day: unknown): string => `the law was last checked on ${day}, over ${freshForMonths} months ago`;
  return [...stale.map(({ field, value: day }) => ({ file, field, message: complaint(day) })), ...otherDates];
}

/** A page that states law has one date, and a recent one. These do not block a launch. */
export function lawWarnings(sources: Source[], today: Date): Problem[] {
  const oldest = DateTime.fromJSDate(today, { zone: osloZone }).minus({ months: freshForMonths });
  const warnings = sources.flatMap((source) => warningsIn(source, oldest.toFormat("yyyy-MM-dd")));
  return warnings.map((warning) => ({ ...warning, isWarning: true }));
}
