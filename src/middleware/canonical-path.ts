import type { Middleware } from "../context";
import { defaultLanguage } from "../i18n/languages";
import { needlessPrefixes, toCanonicalPath } from "../site/paths";
import { languageOf } from "./language";

// Far longer than any page's path. A longer one is not worth mending, and gets 404.
const longestPath = 512;

// A hash in a file's name, and a reference, have capitals.
const caseSensitive = /^\/(assets|media|desk)\//;

const defaultPrefix = new RegExp(`^/+(${needlessPrefixes.join("|")})\\b`, "i");

/** Redirects every other spelling of a path to the one that the route table has. */
export const canonicalPath: Middleware = async (c, next) => {
  const url = new URL(c.req.url);
  if (url.pathname.length > longestPath || caseSensitive.test(url.pathname)) return next();
  const path = toCanonicalPath(url.pathname);
  if (path === url.pathname) return next();

  if (defaultPrefix.test(url.pathname) && !defaultPrefix.test(path)) {
    // The default language has no prefix, so a visitor who would get another language there is sent on with `?lang=`.
    if (languageOf(c) !== defaultLanguage) {
      url.searchParams.set("lang", defaultLanguage);
      url.searchParams.set("once", "1");
    }
    c.header("Cache-Control", "private, no-cache");
  }
  // After a 301 a client would repeat a POST as a GET, and lose its body.
  return c.redirect(path + url.search, c.req.method === "GET" || c.req.method === "HEAD" ? 301 : 308);
};
