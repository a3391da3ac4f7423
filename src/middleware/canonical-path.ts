import type { Middleware } from "../context";
import { toCanonicalPath } from "../site/paths";

export const canonicalPath: Middleware = async (c, next) => {
  const { pathname, search } = c.var.url;
  const tidy = toCanonicalPath(pathname);
  if (tidy === pathname) return next();
  // After a 301 a client would repeat a POST as a GET, and lose its body.
  return c.redirect(tidy + search, c.req.method === "GET" || c.req.method === "HEAD" ? 301 : 308);
};
