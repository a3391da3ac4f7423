import { i18nObject } from "typesafe-i18n";
import en from "./en/index";
import type { Locales, TranslationFunctions, Translations } from "./i18n-types";
import { oncePerLanguage } from "./languages";
import no from "./no/index";

export type Strings = TranslationFunctions;

interface Dictionary {
  [key: string]: string | Dictionary | undefined;
}

/** An entry that is missing or empty falls back to English, then to its key. typesafe-i18n would give "". */
export function withFallbacks(dictionary: Dictionary, english: Dictionary, path = ""): Dictionary {
  return Object.fromEntries(
    Object.entries(english).map(([key, entry]) => [
      key,
      typeof entry === "object"
        ? withFallbacks((dictionary[key] ?? {}) as Dictionary, entry, `${path}${key}.`)
        : dictionary[key] || entry || path + key,
    ]),
  );
}

export const stringsIn = oncePerLanguage((language) =>
  i18nObject<Locales, Translations, Strings>(language, withFallbacks({ en, no }[language], en) as Translations),
);
