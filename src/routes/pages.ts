import { cacheableHeader } from "../middleware/page-cache";
import { refuseMethod } from "../middleware/refuse";
import { streamPage } from "../middleware/renderer";
import { redirectKey, splitPath } from "../site/paths";
import { readQuery } from "../site/query";
import { siteIn } from "../site/site";
import { routeGroup } from "./group";

export const pages = routeGroup().all("*", (c) => {
  const site = siteIn(c.get("language"));
  const { path, language: fixedLanguage } = splitPath(c.req.path);
  const url = new URL(c.req.url);

  const route = site.routes.get(path);
  if (!route) {
    const movedTo = site.redirects[redirectKey(url.pathname)];
    if (!movedTo) return streamPage(c, { query: new URLSearchParams() }, 404);
    const target = new URL(fixedLanguage ? site.to(movedTo) : movedTo, url);
    target.search ||= url.search;
    return c.redirect(target.href.replace(`${url.origin}/`, "/"), 301);
  }
  if (c.req.method !== "GET" && c.req.method !== "HEAD") return refuseMethod(c, ["GET", "HEAD"]);

  const query = readQuery(url.searchParams, route.reads ?? {});
  return streamPage(c, { route, query }, 200, route.reads ? {} : { [cacheableHeader]: "yes" });
});
