import { DateTime, IANAZone } from "luxon";
import { type Deadline, deadlinesOf, defaultZone } from "./deadlines";
import { type ReportingRule, reportingRules } from "./reporting-rules";

type TimeProblem = "missing" | "impossible" | "skipped";

export interface Clock {
  rules: ReportingRule[];
  problems: { aware?: TimeProblem; tz?: "zone" };
  result?: {
    aware: Date;
    /** As a `datetime-local` input holds it. */
    local: string;
    zone: string;
    /** The local time occurred twice, and the earlier was taken. */
    repeated: boolean;
    deadlines: Deadline[];
  };
}

const time = String.raw`[T\s,]+(?:kl\.?\s*)?(?<hour>[01]?\d|2[0-3])[:.](?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?`;
const spellings = [
  // A `+` that was not escaped in the address arrives as a space.
  new RegExp(String.raw`^(?<year>2\d{3})-(?<month>\d\d?)-(?<day>\d\d?)${time}(?<offset>Z|[-+ ]\d\d:\d\d)?$`, "i"),
  new RegExp(String.raw`^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>2\d{3})${time}$`, "i"),
];

/** The zone's own spelling, which also keeps Luxon's cache of zones bounded. */
function readZone(typed: string): string | undefined {
  if (typed === "" || typed === defaultZone) return defaultZone;
  try {
    return new Intl.DateTimeFormat("en", { timeZone: typed.replaceAll(" ", "_") }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Every instant that the text can mean, earliest first. */
function readTime(typed: string, zone: string): DateTime[] | TimeProblem {
  if (typed === "") return "missing";
  const { offset, ...parts } = spellings.map((spelling) => spelling.exec(typed)?.groups).find(Boolean) ?? {};
  if (!parts.year) return "impossible";
  const units = Object.fromEntries(Object.entries(parts).map(([unit, digits]) => [unit, Number(digits ?? 0)]));
  const given = offset ? `UTC${offset.replace(" ", "+").replace(/z/i, "")}` : IANAZone.create(zone);
  const read = DateTime.fromObject(units, { zone: given, locale: "en" });
  if (!read.isValid) return "impossible";
  if (read.hour !== units.hour || read.minute !== units.minute || read.day !== units.day) return "skipped";
  return read.getPossibleOffsets().sort((a, b) => a.toMillis() - b.toMillis());
}

/** The reporting clock that an address describes. */
export function readClock(query: URLSearchParams): Clock {
  const asked = query.getAll("rules").flatMap((value) => value.toLowerCase().split(/[,\s]+/));
  const chosen = reportingRules.filter((rule) => asked.includes(rule));
  const rules = chosen.length > 0 ? chosen : [...reportingRules];
  const zone = readZone(query.get("tz")?.trim() ?? "");
  const typed = query.get("aware")?.trim();
  const readings = typed === undefined ? [] : readTime(typed, zone ?? "UTC");

  const problems: Clock["problems"] = {};
  if (!zone) problems.tz = "zone";
  if (typeof readings === "string") problems.aware = readings;
  const [first] = typeof readings === "string" ? [] : readings;
  if (!zone || !first) return { rules, problems };

  const aware = first.toJSDate();
  const local = first.setZone(IANAZone.create(zone)).toISO()?.slice(0, 16) ?? "";
  return {
    rules,
    problems,
    result: { aware, local, zone, repeated: readings.length > 1, deadlines: deadlinesOf(aware, zone, rules) },
  };
}
