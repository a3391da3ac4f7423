export const allLanguages = ["en", "no"] as const;

export type Language = (typeof allLanguages)[number];

/** The build compiles this in for a site in one language. The tools run uncompiled, and read the company file instead. */
export const onlyLanguage = allLanguages.find((language) => language === import.meta.env?.VITE_ONLY_LANGUAGE);

export const languages: readonly Language[] = onlyLanguage ? [onlyLanguage] : allLanguages;

export const defaultLanguage: Language = onlyLanguage ?? "en";

interface LanguageDetails {
  /** In the language itself. */
  name: string;
  /** For `lang`, `hreflang` and `Content-Language`. */
  tag: string;
  /** For dates and numbers. */
  locale: string;
  /** What the language's own paths start with. */
  prefix: string;
  /** How `Accept-Language` may ask for it. */
  codes: string[];
  quotes: [open: string, close: string];
}

export const languageDetails: Record<Language, LanguageDetails> = {
  en: { name: "English", tag: "en", locale: "en-GB", prefix: "", codes: ["en"], quotes: ["“", "”"] },
  no: {
    name: "Norsk",
    tag: "nb",
    locale: "nb-NO",
    prefix: onlyLanguage ? "" : "/no",
    codes: ["no", "nb", "nn"],
    quotes: ["«", "»"],
  },
};

export const languageTags = languages.map((language) => languageDetails[language].tag);

export function asLanguage(value: unknown): Language | undefined {
  return languages.find((language) => language === value);
}

export function perLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return { en: make("en"), no: make("no") };
}

/** Makes each language's value when it is first asked for, which keeps it out of a cold start. */
export function oncePerLanguage<Value>(make: (language: Language) => Value): (language: Language) => Value {
  const made: Partial<Record<Language, Value>> = {};
  return (language) => {
    made[language] ??= make(language);
    return made[language];
  };
}
