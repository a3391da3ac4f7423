import { Hono } from "hono/quick";
import type { App, Handler } from "../context";
import { languageDetails, languages } from "../i18n/languages";
import { wrongMethod } from "../middleware/methods";
import { feed, robots, sitemap, webManifest } from "../site/discovery";
import { localPath } from "../site/paths";
import { securityTxt, securityTxtPath } from "../site/security-txt";
import { siteIn } from "../site/site";

/** What the Worker serves that is not a page. Files don't negotiate: the address alone gives the language. */
export const files = new Hono<App>();

function serve(path: string, handler: Handler): void {
  files.get(path, handler).all(path, wrongMethod("GET, HEAD"));
}

function file(type: string, write: () => string, headers?: Record<string, string>): Handler {
  return (c) =>
    c.body(write(), 200, {
      "Content-Type": `${type}; charset=utf-8`,
      "Cache-Control": "public, max-age=3600",
      ...headers,
    });
}

serve(
  "/robots.txt",
  file("text/plain", () => robots(siteIn("en"))),
);
serve(
  "/sitemap.xml",
  file("application/xml", () => sitemap(siteIn("en"))),
);
serve(
  securityTxtPath,
  file("text/plain", () => securityTxt(siteIn("en").company)),
);

for (const language of languages) {
  const inLanguage = { "Content-Language": languageDetails[language].tag };
  serve(
    localPath("/feed.xml", language),
    file("application/rss+xml", () => feed(siteIn(language)), inLanguage),
  );
  serve(
    localPath("/manifest.webmanifest", language),
    file("application/manifest+json", () => webManifest(siteIn(language)), inLanguage),
  );
  serve(localPath("/incident.ics", language), async (c) => (await import("./calendar")).serveCalendar(c, language));
}
