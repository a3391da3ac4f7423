import { type Language, languageDetails } from "./languages";

export interface Formats {
  /** `2026-06-05` as 5 June 2026. */
  date: (iso: string) => string;
  /** `2026-06` as June 2026. */
  month: (iso: string) => string;
  /** With at most three decimals. */
  number: (value: number) => string;
}

export function formatsIn(language: Language): Formats {
  const { locale } = languageDetails[language];
  const day = { day: "numeric", month: "long", year: "numeric" } as const;
  return {
    date: (iso) => new Date(iso).toLocaleDateString(locale, { ...day, timeZone: "UTC" }),
    month: (iso) => new Date(iso).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
    number: (value) => value.toLocaleString(locale),
  };
}
