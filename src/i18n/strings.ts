import { i18nObject } from "typesafe-i18n";
import { dictionaryIn } from "./dictionaries";
import type { Locales, TranslationFunctions, Translations } from "./i18n-types";
import { oncePerLanguage } from "./languages";

export type Strings = TranslationFunctions;

export const stringsIn = oncePerLanguage((language) =>
  i18nObject<Locales, Translations, Strings>(language, dictionaryIn(language)),
);
