import english from "../../.generated/dictionary.en.bin";
import norwegian from "../../.generated/dictionary.no.bin";
import type { Translations } from "./i18n-types";
import { oncePerLanguage } from "./languages";

/** The built Worker gets this in place of dictionaries.ts, so that a request parses one language and compiles none. */
export const dictionaryIn = oncePerLanguage(
  (language): Translations => JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])),
);
