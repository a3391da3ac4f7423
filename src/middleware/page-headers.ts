import { type Language, languageDetails } from "../i18n/languages";
import { splitPath } from "../site/paths";

export function pageHeaders(language: Language, { pathname }: URL): Record<string, string> {
  return {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Language": languageDetails[language].tag,
    // Not `no-store`, which would keep the page out of the back and forward cache.
    "Cache-Control": "private, no-cache",
    // Vite's server would send the rules with the wrong type.
    ...(import.meta.env.MODE !== "development" && { "Speculation-Rules": '"/speculation-rules.json"' }),
    ...(!splitPath(pathname).language && { Vary: "Accept-Language, Cookie" }),
  };
}
