import { fixedZone, isRealOffset, namedZone, offsetOf, type Zone } from "./zone";

/** The zone of the Norwegian authorities that receive the reports. */
const defaultZone = "Europe/Oslo";

// A `+` that was not escaped in a URL arrives as a space.
const offsetPattern = /^(?:(?:utc|gmt) ?|(?=[+-]))([+-]?) ?(\d\d?)(?::?([0-5]\d))?$/;

/** People use these all year round. Intl is not asked, as it takes BST for Dhaka and EST for Panama. */
const abbreviations = new Map([
  ["cet", defaultZone],
  ["cest", defaultZone],
  ["bst", "Europe/London"],
  ["est", "America/New_York"],
  ["edt", "America/New_York"],
]);

/** Reads an IANA name, its last part, a common abbreviation, or an offset from UTC. */
export function readZone(typed: string): Zone | undefined {
  const text = (abbreviations.get(typed.toLowerCase()) ?? (typed || defaultZone)).toLowerCase();
  if (text === "utc" || text === "gmt") return fixedZone(0);
  const [isOffset, sign, hours, minutes] = offsetPattern.exec(text) ?? [];
  const offset = offsetOf(sign, hours, minutes);
  if (isOffset) return isRealOffset(offset) ? fixedZone(offset) : undefined;

  const name = text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "_");
  const id = name.includes("/") ? name : zoneIds().find((known) => known.toLowerCase().endsWith(`/${name}`));
  return id ? namedZone(id) : undefined;
}

export const zoneIds = (): string[] =>
  Intl.supportedValuesOf("timeZone").filter((id) => id.includes("/") && !id.startsWith("Etc/"));
