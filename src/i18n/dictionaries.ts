import en from "./en/index";
import type { Translations } from "./i18n-types";
import { oncePerLanguage } from "./languages";
import no from "./no/index";

/** A dictionary as plain strings. An island's props travel as JSON, so it is given its section in this form. */
export type Words = typeof en;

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

export const dictionaryIn = oncePerLanguage((language) => withFallbacks({ en, no }[language], en) as Translations);
