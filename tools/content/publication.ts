import { DateTime } from "luxon";
import type { Language } from "../../src/i18n/languages";
import { osloTime, osloZone } from "../../src/i18n/oslo-time";
import { stringsIn } from "../../src/i18n/strings";
import { remembered } from "../remember";
import type { Source } from "./read";

export const osloDate = (now: Date): string => osloTime(now.toISOString()).slice(0, 10);

/** The first day of a draft. */
export const never = "9999-12-31";

/** In milliseconds. A day with no time starts at midnight in Oslo. */
export const instantOf = remembered((date: unknown) => DateTime.fromISO(String(date), { zone: osloZone }).toMillis());

/** Today, if the entry is on the site at `now`. Else the day that it waits for, with the time if it has one. */
export function firstDayOf({ value }: Source, now: Date): string {
  if (value.draft) return never;
  const date = String(value.date ?? value.posted);
  const waits = instantOf(date) > now.getTime();
  if (!waits) return osloDate(now);
  return date.includes("T") ? osloTime(date) : date;
}

/** The midnight in Oslo that ends a day, in milliseconds. */
const endOfDay = (day: string): number => DateTime.fromISO(day, { zone: osloZone }).plus({ days: 1 }).toMillis();

/** Adds the instants that the entry's dates stand for. An article's `date` is left as its day. */
export function addInstants(entry: Record<string, unknown>): void {
  const { date, closes, notice } = entry as { date?: string; closes?: string; notice?: { until?: string } };
  if (date?.includes("T")) Object.assign(entry, { date: date.slice(0, 10), publishedAt: instantOf(date) });
  if (closes) entry.closesAt = endOfDay(closes);
  if (notice?.until) entry.notice = { ...notice, closesAt: endOfDay(notice.until) };
}

export function markAsDraft(entry: Record<string, unknown>, language: Language): void {
  const field = "title" in entry ? "title" : "name";
  Object.assign(entry, { draft: true, [field]: `[${stringsIn(language).entry.draft()}] ${entry[field]}` });
}
