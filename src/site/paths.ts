import { tryDecode } from "hono/utils/url";
import { allLanguages, defaultLanguage, type Language, languageDetails, languages } from "../i18n/languages";
import type { Company } from "../schema/resolved";

export const securityTxtPath = "/.well-known/security.txt";

/** Only `npm run dev` has this page. */
export const galleryPath = "/section-examples";

/** A path in the given language: `/#contact` becomes `/no#contact`. Other URLs pass unchanged. */
export function localPath(path: string, language: Language): string {
  const { prefix } = languageDetails[language];
  if (!prefix || !path.startsWith("/")) return path;
  return prefix + path.replace(/^\/(?=$|[?#])/, "");
}

/** A link without its query and hash. */
export const pathOnly = (href: string): string => href.replace(/[?#].*/, "");

export const inEachLanguage = (path: string): string[] => languages.map((language) => localPath(path, language));

export function absoluteUrl(company: Company, path: string, language: Language = defaultLanguage): string {
  return company.origin + localPath(path, language);
}

/** The route's path, and the language if the path fixes one. */
export function splitPath(pathname: string): { path: string; language?: Language } {
  for (const language of languages) {
    const { prefix } = languageDetails[language];
    if (prefix && `${pathname}/`.startsWith(`${prefix}/`))
      return { path: pathname.slice(prefix.length) || "/", language };
  }
  return { path: pathname };
}

// What a sentence or a mail program leaves on the end of a link.
const linkEnding = /[/.,;:!?*)\]>"'»”’…\s\p{Cf}]/u;

/** `/incident.` as `/incident`. */
function withoutLinkEnding(pathname: string): string {
  // Each part is one character, which may be percent-encoded.
  const parts = pathname.match(/%[c-f][0-9a-f](?:%[89ab][0-9a-f])+|%[0-9a-f]{2}|./gis) ?? [];
  const end = parts.findLastIndex((part) => !linkEnding.test(tryDecode(part, decodeURIComponent)));
  return parts.slice(0, end + 1).join("");
}

/** The names of the languages that have no prefix. On a site in one language, that is both. */
export const needlessPrefixes = allLanguages.flatMap((language) =>
  languageDetails[language].prefix ? [] : [language, languageDetails[language].tag],
);

/** The result starts with exactly one slash, so a redirect to it stays on this origin. */
export function toCanonicalPath(pathname: string): string {
  const segments = withoutLinkEnding(pathname)
    .replace(/%[0-9a-f]{1,2}|[A-Z]/gi, (part) => (part.length > 1 ? part : part.toLowerCase()))
    .split("/")
    .filter(Boolean);
  while (needlessPrefixes.includes(segments[0] ?? "")) segments.shift();
  segments[0] &&= languages.find((language) => languageDetails[language].tag === segments[0]) ?? segments[0];
  return `/${segments.join("/")}`;
}

export function contactPath({ topic, from }: { topic?: string | undefined; from: string }): string {
  return `/contact?${new URLSearchParams({ ...(topic && { topic }), from })}`;
}

export function phoneHref(phone: string): string {
  // The zero of +44 (0)20 is not dialled after a country code.
  return `tel:${phone.replace(/\(0\)|[^\d+]/g, "")}`;
}
