import type { AppContext } from "../context";
import { type Language, languageDetails, languages } from "../i18n/languages";
import { feed, robots, sitemap, webManifest } from "../site/discovery";
import { localPath } from "../site/paths";
import { securityTxt, securityTxtPath } from "../site/security-txt";
import { siteIn } from "../site/site";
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
  .get("/robots.txt", (c) => file(c, "text/plain", robots(siteIn("en"))))
  .get("/sitemap.xml", (c) => file(c, "application/xml", sitemap(siteIn("en"))))
  .get(securityTxtPath, (c) => file(c, "text/plain", securityTxt(siteIn("en"))));

for (const language of languages) {
  feeds
    .get(localPath("/feed.xml", language), (c) => {
      const site = siteIn(language);
      return site.pages.news ? file(c, "application/rss+xml", feed(site, site.pages.news), language) : c.notFound();
    })
    .get(localPath("/manifest.webmanifest", language), (c) =>
      file(c, "application/manifest+json", webManifest(siteIn(language)), language),
    );
}

feeds.use(featureRoutes);
