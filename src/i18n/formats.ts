import { type Language, languageDetails } from "./languages";

export interface Formats {
  /** `2026-06-05` as 5 June 2026. */
  date: (iso: string) => string;
  /** `2026-06` as June 2026. */
  month: (iso: string) => string;
  /** With at most three decimals. */
  number: (value: number) => string;
  /** Weekday, date, time and zone. */
  moment: (instant: Date, timeZone: string) => string;
}

export function formatsIn(language: Language): Formats {
  const { locale } = languageDetails[language];
  const day = { day: "numeric", month: "long", year: "numeric" } as const;
  const time = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" } as const;
  return {
    date: (iso) => new Date(iso).toLocaleDateString(locale, { ...day, timeZone: "UTC" }),
    month: (iso) => new Date(iso).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
    number: (value) => value.toLocaleString(locale),
    moment(instant, timeZone) {
      const text = instant.toLocaleString(locale, { weekday: "long", ...day, ...time, timeZone });
      // The rest of the Norwegian site writes «kl. 09.00».
      return language === "no" ? text.replace(/(?<=kl\.\s\d\d):/, ".") : text;
    },
  };
}
