import type { AppContext } from "../context";
import { defaultLanguage, type Language, languageDetails, languages } from "../i18n/languages";
import { feed, robots, sitemap, webManifest } from "../site/discovery";
import type { FeedFile } from "../site/outline";
import { localPath, securityTxtPath } from "../site/paths";
import { readPrivateFile } from "../site/private-files";
import type { RouteBrief } from "../site/routes";
import { securityTxt } from "../site/security-txt";
import { outlineIn, siteIn, siteOf } from "../site/site";
import { featureRoutes } from "./features";
import { routeGroup } from "./group";

function file(c: AppContext, type: string, text: string, language?: Language): Response {
  return c.body(text, 200, {
    "Content-Type": `${type}; charset=utf-8`,
    "Cache-Control": "public, max-age=3600",
    ...(language && { "Content-Language": languageDetails[language].tag }),
  });
}

/** What the Worker serves that is not a page. These don't negotiate: the path alone gives the language. */
export const feeds = routeGroup()
  .get("/robots.txt", (c) => file(c, "text/plain", robots(siteIn(defaultLanguage))))
  .get("/sitemap.xml", async (c) => {
    const articles = await readPrivateFile<RouteBrief[]>(c.env.ASSETS, defaultLanguage, "articles");
    const outline = outlineIn(defaultLanguage);
    const site = siteOf({ ...outline, routes: [...outline.routes, ...articles] }, defaultLanguage);
    return file(c, "application/xml", sitemap(site));
  })
  .get(securityTxtPath, (c) => file(c, "text/plain", securityTxt(siteIn(defaultLanguage))));

for (const language of languages) {
  feeds
    .get(localPath("/feed.xml", language), async (c) => {
      const site = siteIn(language);
      const news = site.routes.get("/news");
      if (!news) return c.notFound();
      const newest = await readPrivateFile<FeedFile>(c.env.ASSETS, language, "feed");
      return file(c, "application/rss+xml", feed(site, news.entry, newest), language);
    })
    .get(localPath("/manifest.webmanifest", language), (c) =>
      file(c, "application/manifest+json", webManifest(siteIn(language)), language),
    );
}

feeds.use(featureRoutes);
