import Negotiator from "negotiator";
import { asLanguage, defaultLanguage, type Language, languageDetails, languages } from "./languages";

// A browser sends a few ranges, the best first, in a few dozen characters. Negotiator's time grows with each one.
const longestHeader = 256;
const mostRanges = 12;

/** `nb-NO` is Norwegian. */
function languageOfRange(range: string): Language | undefined {
  const [code = ""] = range.toLowerCase().split(/[-_]/);
  return languages.find((language) => languageDetails[language].codes.includes(code));
}

/** The language that an `Accept-Language` header ranks highest, or English. */
export function negotiate(header = ""): Language {
  const ranges = header.slice(0, longestHeader).split(",", mostRanges).join();
  const negotiator = new Negotiator({ headers: { "accept-language": ranges } });
  // Negotiator only sorts the ranges here. Its own matching would prefer a later `nb` to an earlier `en-GB`.
  const best = negotiator.languages().find((range) => range === "*" || languageOfRange(range)) ?? "";
  return (best === "*" ? asLanguage(negotiator.language([...languages])) : languageOfRange(best)) ?? defaultLanguage;
}
