import type { Middleware } from "../context";
import { toCanonicalPath } from "../site/paths";
import { languageOf } from "./language";

// Far longer than any page's path. A longer one is not worth mending, and gets 404.
const longestPath = 512;

// A hash in a file's name, and a reference, have capitals.
const caseSensitive = /^\/(assets|media|desk)\//;

/** Redirects every other spelling of a path to the one that the route table has. */
export const canonicalPath: Middleware = async (c, next) => {
  const url = new URL(c.req.url);
  if (url.pathname.length > longestPath || caseSensitive.test(url.pathname)) return next();
  const path = toCanonicalPath(url.pathname);
  if (path === url.pathname) return next();

  if (/^\/+en\b/i.test(url.pathname) && !/^\/en\b/.test(path)) {
    // English has no prefix of its own, so a visitor who would get Norwegian there is sent on with the parameter.
    if (languageOf(c) !== "en") {
      url.searchParams.set("lang", "en");
      url.searchParams.set("once", "1");
    }
    c.header("Cache-Control", "private, no-cache");
  }
  // After a 301 a client would repeat a POST as a GET, and lose its body.
  return c.redirect(path + url.search, c.req.method === "GET" || c.req.method === "HEAD" ? 301 : 308);
};
