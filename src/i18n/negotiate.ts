import Negotiator from "negotiator";
import { asLanguage, defaultLanguage, type Language, languageDetails, languages } from "./languages";

// Real headers are a few dozen characters.
const longestHeader = 1024;

/** `nb-NO` is Norwegian. */
function languageOf(range: string): Language | undefined {
  const [code = ""] = range.toLowerCase().split(/[-_]/);
  return languages.find((language) => languageDetails[language].codes.includes(code));
}

/** The language that an `Accept-Language` header ranks highest, or English. */
export function negotiate(header = ""): Language {
  const negotiator = new Negotiator({ headers: { "accept-language": header.slice(0, longestHeader) } });
  // Negotiator only sorts the ranges here. Its own matching would prefer a later `nb` to an earlier `en-GB`.
  const ranked = negotiator
    .languages()
    .map((range) => (range === "*" ? asLanguage(negotiator.language([...languages])) : languageOf(range)));
  return ranked.find(Boolean) ?? defaultLanguage;
}
