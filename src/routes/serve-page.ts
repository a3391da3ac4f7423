import type { AppContext } from "../context";
import { refuseMethod } from "../middleware/refuse";
import { streamPage } from "../middleware/renderer";
import type { Content } from "../schema/resolved";
import { loadPage } from "../site/load-page";
import { redirectKey, splitPath } from "../site/paths";
import { readPrivateFile } from "../site/private-files";
import { readQuery } from "../site/query";
import { siteIn } from "../site/site";

async function redirectOrNotFound(c: AppContext, url: URL): Promise<Response> {
  const site = siteIn(c.var.language);
  const redirects = await readPrivateFile<Content["redirects"]>(c.env.ASSETS, site.language, "redirects");
  const movedTo = redirects[redirectKey(url.pathname)];
  if (!movedTo) return streamPage(c, { site, query: new URLSearchParams() }, 404);
  const target = new URL(splitPath(c.req.path).language ? site.to(movedTo) : movedTo, url);
  target.search ||= url.search;
  return c.redirect(target.href.replace(`${url.origin}/`, "/"), 301);
}

/** Answers every path that no other route has. */
export async function servePage(c: AppContext): Promise<Response> {
  const url = new URL(c.req.url);
  const page = await loadPage(c.env.ASSETS, c.var.language, splitPath(c.req.path).path);
  if (!page) return redirectOrNotFound(c, url);
  if (c.req.method !== "GET" && c.req.method !== "HEAD") return refuseMethod(c, ["GET", "HEAD"]);
  return streamPage(c, { ...page, query: readQuery(url.searchParams, page.route.reads ?? {}) });
}
