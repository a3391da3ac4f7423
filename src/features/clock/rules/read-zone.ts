import { fixedZone, isRealOffset, namedZone, offsetOf, type Zone } from "./zone";

/** The zone of the Norwegian authorities that receive the reports. */
const defaultZone = "Europe/Oslo";

// A `+` that was not escaped in a URL arrives as a space.
const offsetPattern = /^(?:(?:utc|gmt) ?|(?=[+-]))([+-]?) ?(\d\d?)(?::?([0-5]\d))?$/;

/** Reads an IANA name, its last part, or an offset from UTC. Not abbreviations: Intl would take BST for Dhaka. */
export function readZone(typed: string): Zone | undefined {
  const text = (typed || defaultZone).toLowerCase();
  if (text === "utc") return fixedZone(0);
  const [isOffset, sign, hours, minutes] = offsetPattern.exec(text) ?? [];
  const offset = offsetOf(sign, hours, minutes);
  if (isOffset) return isRealOffset(offset) ? fixedZone(offset) : undefined;

  const name = text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll(" ", "_");
  const id = name.includes("/") ? name : zoneIds().find((known) => known.toLowerCase().endsWith(`/${name}`));
  return id ? namedZone(id) : undefined;
}

export const zoneIds = (): string[] =>
  Intl.supportedValuesOf("timeZone").filter((id) => id.includes("/") && !id.startsWith("Etc/"));
