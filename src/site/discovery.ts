import { languageDetails, languages } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { markup } from "./markup";
import { absoluteUrl } from "./paths";
import { pathOf } from "./routes";
import { listedRoutes, type Site } from "./site";

/** The addresses of one page in every language, for hreflang. */
export function alternatesOf({ company }: Site, path: string): { hreflang: string; href: string }[] {
  return [
    ...languages.map((language) => ({
      hreflang: languageDetails[language].tag,
      href: absoluteUrl(company, path, language),
    })),
    { hreflang: "x-default", href: absoluteUrl(company, path) },
  ];
}

export function sitemap(site: Site): string {
  const urls = listedRoutes(site).flatMap(({ path }) => {
    const alternates = alternatesOf(site, path).map(
      ({ hreflang, href }) => markup`<xhtml:link rel="alternate" hreflang="${hreflang}" href="${href}"/>`,
    );
    return languages.map(
      (language) => markup`<url><loc>${absoluteUrl(site.company, path, language)}</loc>${alternates}</url>`,
    );
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">${urls}</urlset>`
    .text;
}

/** RSS 2.0, with each article in full. */
export function feed(site: Site): string {
  const { company, language } = site;
  const url = (path: string): string => absoluteUrl(company, path, language);
  const items = site.articles.map(
    (article) => markup`<item>
      <title>${article.title}</title>
      <link>${url(pathOf("articles", article))}</link>
      <guid>${url(pathOf("articles", article))}</guid>
      <pubDate>${new Date(article.date).toUTCString()}</pubDate>
      <category>${stringsIn(language).news.categories[article.category]()}</category>
      <description>${article.summary}</description>
      <content:encoded>${article.body.html.replaceAll('href="/', `href="${company.origin}/`)}</content:encoded>
    </item>`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
    <rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
      <title>${company.name}: ${site.pages.news.title}</title>
      <link>${url("/news")}</link>
      <atom:link href="${url("/feed.xml")}" rel="self" type="application/rss+xml"/>
      <description>${site.pages.news.summary}</description>
      <language>${languageDetails[language].tag}</language>
      ${items}
    </channel></rss>`.text;
}

export function robots({ company }: Site): string {
  return `User-agent: *\nDisallow: /api/\n\nSitemap: ${absoluteUrl(company, "/sitemap.xml")}\n`;
}

export const themeColour = "#0a1a24";

export function webManifest({ company, language, media, to }: Site): string {
  return JSON.stringify({
    name: company.name,
    short_name: company.name,
    description: company.tagline,
    lang: languageDetails[language].tag,
    start_url: to("/"),
    scope: "/",
    display: "minimal-ui",
    theme_color: themeColour,
    background_color: themeColour,
    icons: [
      { src: media.icons.touch, sizes: "192x192", type: "image/png" },
      { src: media.icons.large, sizes: "512x512", type: "image/png" },
    ],
  });
}
