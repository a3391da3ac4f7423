import { type Language, languageDetails, languages } from "../i18n/languages";
import type { Publication } from "../schema/resolved";

/** The languages that a page is written in. */
export const languagesOf = ({ onlyIn }: Publication): readonly Language[] => (onlyIn ? [onlyIn] : languages);

/** The `lang` attribute for an entry's own words, when it is not translated. */
export const langOf = ({ onlyIn }: Publication): string | undefined => onlyIn && languageDetails[onlyIn].tag;
