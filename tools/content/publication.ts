import { DateTime } from "luxon";
import type { Language } from "../../src/i18n/languages";
import { osloZone } from "../../src/i18n/oslo-time";
import { stringsIn } from "../../src/i18n/strings";
import type { Source } from "./read";

/** The date in Oslo. Swedish writes dates as ISO 8601 does. */
export const osloDate = (now: Date): string => now.toLocaleDateString("sv-SE", { timeZone: osloZone });

/** The first day of a draft. */
export const never = "9999-12-31";

/** The first day, from `today` on, on which the entry is on the site. */
export function firstDayOf({ value }: Source, today: string): string {
  if (value.draft) return never;
  const day = String(value.date ?? value.posted ?? today);
  return day > today ? day : today;
}

/** The midnight in Oslo that ends a day, in milliseconds. */
export const endOfDay = (day: string): number => DateTime.fromISO(day, { zone: osloZone }).plus({ days: 1 }).toMillis();

export function markAsDraft(entry: Record<string, unknown>, language: Language): void {
  const field = "title" in entry ? "title" : "name";
  Object.assign(entry, { draft: true, [field]: `[${stringsIn(language).entry.draft()}] ${entry[field]}` });
}
