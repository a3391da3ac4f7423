import { dayMs, hourMs, instantsAt, wallTime, type Zone } from "./zone";

/** Easter Sunday, by Gauss's rule, which holds in this form until 2099. */
function easterOf(year: number): number {
  const fullMoon = (19 * (year % 19) + 24) % 30;
  const sunday = (2 * (year % 4) + 4 * (year % 7) + 6 * fullMoon + 5) % 7;
  const isWeekLate = sunday === 6 && fullMoon >= 28;
  return Date.UTC(year, 2, 22 + fullMoon + sunday - (isWeekLate ? 7 : 0));
}

const fixedHolidays = ["01-01", "05-01", "05-17", "12-25", "12-26"];

/** Maundy Thursday, Good Friday, Easter Monday, Ascension Day and Whit Monday, in days from Easter Sunday. */
const movingHolidays = [-3, -2, 1, 39, 50];

/** A Saturday, a Sunday or a public holiday in Norway. */
function isDayOff(midnight: number): boolean {
  const date = new Date(midnight);
  return (
    [0, 6].includes(date.getUTCDay()) ||
    fixedHolidays.includes(date.toISOString().slice(5, 10)) ||
    movingHolidays.includes((midnight - easterOf(date.getUTCFullYear())) / dayMs)
  );
}

/** Noon of the next working day, for an instant that falls on a day off. */
export function noonAfterDaysOff(instant: number, zone: Zone): number | undefined {
  let day = wallTime(instant, zone).setUTCHours(0, 0, 0, 0);
  if (!isDayOff(day)) return undefined;
  while (isDayOff(day)) day += dayMs;
  return instantsAt(day + 12 * hourMs, zone)[0];
}
