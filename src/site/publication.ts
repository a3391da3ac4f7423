import { type Language, languageDetails, languages } from "../i18n/languages";
import type { Publication } from "../schema/resolved";
import type { OutlineRoute } from "./routes";

/** An interview is published with its testimonial. A single page has none of these fields. */
export const publicationOf = (route: OutlineRoute): Publication =>
  (route.kind === "interview" ? route.speaker : route.entry) as Publication;

/** The languages that a page is written in. */
export function languagesOf(route: OutlineRoute): readonly Language[] {
  const { onlyIn } = publicationOf(route);
  return onlyIn ? [onlyIn] : languages;
}

/** The `lang` attribute for an entry's own words, when it is not translated. */
export const langOf = ({ onlyIn }: Publication): string | undefined => onlyIn && languageDetails[onlyIn].tag;
