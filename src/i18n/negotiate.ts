import Negotiator from "negotiator";
import { defaultLanguage, type Language, languages } from "./languages";

const spoken = new Map<string, Language>([
  ["en", "en"],
  ["no", "no"],
  ["nb", "no"],
  ["nn", "no"],
]);

const languageOf = (range: string): Language | undefined => spoken.get(range.trim().split(/[-;\s]/)[0] ?? "");

// Real headers are a few dozen characters.
const longestHeader = 1024;

/** The language that an `Accept-Language` header ranks highest, or English. */
export function negotiate(header = ""): Language {
  const ranges = header.slice(0, longestHeader).toLowerCase().replaceAll("_", "-").split(",");
  // A range with a junk quality is dropped here, or it would be ranked as NaN.
  const valid = ranges.filter((range) => !range.includes(";") || /;\s*q=(0(\.\d*)?|1(\.0*)?)\s*$/.test(range));
  const unnamed = (): Language | undefined =>
    languages.find((language) => !valid.some((range) => languageOf(range) === language));
  // Negotiator only ranks. Left to match as well, it would put a later `nb` before an earlier `en-GB`.
  const ranked = new Negotiator({ headers: { "accept-language": valid.join(",") } }).languages();
  return ranked.map((range) => (range === "*" ? unnamed() : languageOf(range))).find(Boolean) ?? defaultLanguage;
}
