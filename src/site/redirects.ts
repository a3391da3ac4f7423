import { tryDecode } from "hono/utils/url";
import { languageDetails, languages } from "../i18n/languages";
import { splitPath, toCanonicalPath } from "./paths";

/** From an old URL to where it leads now. A key is a `redirectKey`, which may have wildcards or a query. */
export type Redirects = Record<string, string>;

/** `:name` at the start of a segment, or `*` for any text. */
export const wildcards = /(?<=\/):[a-z]\w*|\*/gi;

const languageNames = languages.flatMap((language) => [language, languageDetails[language].tag]).join("|");

export const languagePrefix = new RegExp(`^/(${languageNames})(?=$|[/?#])`, "i");

/** The first segments that the site keeps for itself. */
export const reservedPath = new RegExp(`^/(${languageNames}|admin|api|assets|media|desk|cdn-cgi|_private)(/|$)`);

/** A path as the table spells it: decoded, in lower case, and without its language. */
export const redirectKey = (pathname: string): string =>
  tryDecode(splitPath(toCanonicalPath(pathname)).path, decodeURIComponent)
    .normalize()
    .toLowerCase();

/** Only the wildcards have a meaning. A last `/*` is optional, since the site drops a trailing slash. */
function patternOf(from: string): URLPattern {
  const escaped = from.replace(/[(){}+?\\]|(?<!\/):|:(?![a-z])/g, "\\$&");
  return new URLPattern({ pathname: escaped.replace(/\/\*$/, "{/*}?") });
}

function byPattern(redirects: Redirects, path: string): string | undefined {
  if (reservedPath.test(path)) return undefined;
  for (const [from, to] of Object.entries(redirects)) {
    const groups = from.match(wildcards) && patternOf(from).exec({ pathname: path })?.pathname.groups;
    if (!groups) continue;
    const filled = to.replace(wildcards, (name) => groups[name === "*" ? 0 : name.slice(1).toLowerCase()] ?? "");
    // One slash at the start keeps a local target on this site, whatever the visitor's path held.
    const target = filled.replace(/^\/[/\\]*/, "/").replace(/(?<=.)\/(?=$|[?#])/, "");
    // `/:folder/:slug: /news/:slug` also matches an article that is gone, which must not lead to itself.
    if (!target.startsWith("/") || redirectKey(target.replace(/[?#].*/, "")) !== path) return target;
  }
  return undefined;
}

interface Move {
  to: string;
  /** The visitor's parameters that go along. */
  rest: URLSearchParams;
}

/** Of the rules whose parameters the URL has, the one that names most. Such a rule wins over a page, as `/?p=1` must. */
export function moveByQuery(redirects: Redirects, url: URL): Move | undefined {
  const start = `${redirectKey(url.pathname)}?`;
  const [rule] = Object.entries(redirects)
    .filter(([from]) => from.startsWith(start))
    .map(([from, to]) => ({ to, named: new URLSearchParams(from.slice(start.length)) }))
    .filter(({ named }) => [...named].every(([name, value]) => url.searchParams.has(name, value)))
    .sort((a, b) => b.named.size - a.named.size);
  const others = [...url.searchParams].filter(([name]) => !rule?.named.has(name));
  return rule && { to: rule.to, rest: new URLSearchParams(others) };
}

/** For a path that has no page: its own rule, or else the first pattern that matches. */
export function moveByPath(redirects: Redirects, url: URL): Move | undefined {
  const path = redirectKey(url.pathname);
  const to = redirects[path] ?? byPattern(redirects, path);
  return to ? { to, rest: url.searchParams } : undefined;
}
