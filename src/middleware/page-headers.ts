import type { AppContext } from "../context";
import { languageDetails } from "../i18n/languages";
import { splitPath } from "../site/paths";

/** The same for a rendered page and a cached one. */
export function pageHeaders(c: AppContext): Record<string, string> {
  return {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Language": languageDetails[c.get("language")].tag,
    // Not `no-store`, which would keep the page out of the back and forward cache.
    "Cache-Control": "private, no-cache",
    // Vite's server would send the rules with the wrong type.
    ...(import.meta.env.MODE !== "development" && { "Speculation-Rules": '"/speculation-rules.json"' }),
    ...(!splitPath(c.req.path).language && { Vary: "Accept-Language, Cookie" }),
  };
}
