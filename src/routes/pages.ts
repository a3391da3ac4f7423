import { every } from "hono/combine";
import type { AppContext, Middleware } from "../context";
import { features } from "../features/routes";
import { redirectBy } from "../middleware/old-urls";
import { refuseMethod } from "../middleware/refuse";
import { renderer, streamPage } from "../middleware/renderer";
import { loadPage } from "../site/load-page";
import { newsListOf, newsQuery } from "../site/news-list";
import { splitPath } from "../site/paths";
import { readQuery } from "../site/query";
import { moveByPath } from "../site/redirects";
import { sectionsOf } from "../site/routes";
import { siteIn } from "../site/site";

const notFound = (c: AppContext): Response =>
  streamPage(c, { site: siteIn(c.var.language), query: new URLSearchParams() }, 404);

/** Answers every path that no other route has. */
export async function servePage(c: AppContext): Promise<Response> {
  const page = await loadPage(c.env.ASSETS, c.var.language, splitPath(c.req.path).path);
  if (!page) return (await redirectBy(c, moveByPath)) ?? notFound(c);
  if (c.req.method !== "GET" && c.req.method !== "HEAD") return refuseMethod(c, ["GET", "HEAD"]);
  const query = readQuery(new URL(c.req.url).searchParams, page.route.reads ?? {});

  const lists = sectionsOf(page.route)?.filter((section) => section.type === "list");
  const archive = lists?.find(({ style }) => style === "archive");
  const news = archive && newsListOf(archive.items, page.site.categories, query);
  if (news && news.page > news.pages) return notFound(c);
  const canonicalQuery = news && news.page > 1 ? newsQuery(news.chosen, news.page) : undefined;
  return streamPage(c, { ...page, query, canonicalQuery });
}

/** Most requests end here, so it runs in the app's own context and needs no second router. */
export const pages: Middleware = every(renderer(features), servePage);
