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
  // Made on first use, as that is slow and most requests need none.
  const inUtc = (options: Intl.DateTimeFormatOptions): Formats["date"] => {
    let format: Intl.DateTimeFormat | undefined;
    return (iso) => {
      format ??= new Intl.DateTimeFormat(locale, { ...options, month: "long", year: "numeric", timeZone: "UTC" });
      return format.format(new Date(iso));
    };
  };
  return {
    date: inUtc({ day: "numeric" }),
    month: inUtc({}),
    number: (value) => value.toLocaleString(locale),
  };
}
