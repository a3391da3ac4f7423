import { fixedZone, isRealOffset, namedZone, offsetOf, type Zone } from "./zone";

export const defaultZone = "Europe/Oslo";

/** With `choices`, the text could mean any of them. With none, it names no zone that we know. */
export interface ZoneProblem {
  choices: string[];
}

/** What people call each zone. A name that stands beside several gets a question. Intl would take BST for Dhaka. */
const otherNames = {
  [defaultZone]: "cet cest met mest norway norge noreg norsk_tid bergen trondheim stavanger tromso",
  "Europe/Copenhagen": "kobenhavn",
  "Europe/Helsinki": "eet eest",
  "Europe/Lisbon": "wet west",
  "Europe/London": "bst uk",
  "Europe/Dublin": "ist",
  "Europe/Moscow": "msk",
  "America/Halifax": "ast adt",
  "America/New_York": "est edt et eastern",
  "America/Chicago": "cst cdt ct",
  "America/Denver": "mst mdt mt",
  "America/Phoenix": "mst",
  "America/Los_Angeles": "pst pdt pt",
  "Pacific/Honolulu": "hst",
  "Asia/Jerusalem": "ist",
  "Asia/Riyadh": "ast",
  "Asia/Kolkata": "ist",
  "Asia/Shanghai": "cst",
  "Asia/Singapore": "sgt",
  "Asia/Hong_Kong": "hkt",
  "Asia/Seoul": "kst",
  "Asia/Tokyo": "jst",
  "Australia/Sydney": "aest aedt",
  "Australia/Brisbane": "aest",
  "Pacific/Auckland": "nzst nzdt",
};

const areas = [
  ...["Europe", "America", "Asia", "Africa", "Australia", "Pacific", "Atlantic", "Indian", "Arctic", "Antarctica"],
  ...["America/Argentina", "America/Indiana", "America/Kentucky", "America/North_Dakota"],
];

// A `+` that was not escaped in a URL arrives as a space.
const offsetPattern = /^(?:(?:utc|gmt) ?|(?=[+-]))([+-]?) ?(\d\d?)(?::?([0-5]\d))?$/;

/** `São Paulo` as `sao_paulo`. */
const asZoneId = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}.'’]/gu, "")
    .replaceAll("ø", "o")
    .replace(/ ?\/ ?/g, "/")
    .replaceAll(" ", "_");

function zoneOfPlace(id: string): Zone | undefined {
  // Intl also knows Java's three-letter names, and they seldom mean what a person does by them.
  if (/^[a-z]{2}t$/.test(id)) return undefined;
  // Australia/North and its kin would make zones of ordinary words.
  if (/^(north|south|central)$/.test(id)) return undefined;
  const inAreas = id.includes("/") ? [] : areas.map((area) => `${area}/${id}`);
  for (const candidate of [...inAreas, id].flatMap((one) => [...new Set([one, one.replaceAll("_", "-")])])) {
    const zone = namedZone(candidate);
    if (zone) return zone;
  }
  return undefined;
}

/** Reads an IANA name, its city, a common abbreviation or an offset from UTC. */
export function readZone(typed: string): Zone | ZoneProblem {
  const text = (typed || defaultZone).toLowerCase().replace(/\s+/g, " ").replace(/[−–]/g, "-");
  if (text === "utc" || text === "z") return fixedZone(0);
  // Londoners say GMT in summer too, so it gets the warning that it has no summer time.
  if (/^(?:etc\/)?(?:gmt(?: ?[+-]?0)?|greenwich)$/.test(text)) return { ...fixedZone(0), fixed: true };
  const [isOffset, sign, hours, minutes] = offsetPattern.exec(text) ?? [];
  if (isOffset) {
    const offset = offsetOf(sign, hours, minutes);
    return isRealOffset(offset) ? fixedZone(offset) : { choices: [] };
  }
  const id = asZoneId(text);
  const choices = Object.entries(otherNames).flatMap(([zone, names]) => (names.split(" ").includes(id) ? [zone] : []));
  if (choices.length > 1) return { choices };
  return zoneOfPlace(choices[0] ?? id) ?? { choices: [] };
}
