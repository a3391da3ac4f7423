import { html } from "hono/html";
import { languageDetails, languages } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Article } from "../schema/resolved";
import { listedRoutes } from "./navigation";
import type { FeedFile } from "./outline";
import { absoluteUrl } from "./paths";
import { langOf, languagesOf } from "./publication";
import { pathOf, type RouteBrief } from "./routes";
import type { Site } from "./site";

/** A page's URL in each language, for hreflang. One that is not translated has no alternates. */
export function alternatesOf({ company }: Site, route: RouteBrief): { hreflang: string; href: string }[] {
  if (languagesOf(route.entry).length === 1) return [];
  return [
    ...languages.map((language) => ({
      hreflang: languageDetails[language].tag,
      href: absoluteUrl(company, route.path, language),
    })),
    { hreflang: "x-default", href: absoluteUrl(company, route.path) },
  ];
}

export function sitemap(site: Site): string {
  const urls = listedRoutes(site).flatMap((route) => {
    const alternates = alternatesOf(site, route).map(
      ({ hreflang, href }) => html`<xhtml:link rel="alternate" hreflang="${hreflang}" href="${href}"/>`,
    );
    const { updated } = route.entry;
    const lastmod = updated && html`<lastmod>${updated}</lastmod>`;
    return languagesOf(route.entry).map(
      (language) =>
        html`<url><loc>${absoluteUrl(site.company, route.path, language)}</loc>${lastmod}${alternates}</url>`,
    );
  });
  return html`<?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">${urls}</urlset>`.toString();
}

/** A feed reader shows the HTML away from its page, so each URL in it must be absolute. */
function withAbsoluteUrls(body: string, pageUrl: string): string {
  return body
    .replace(/ (?:srcset|sizes)="[^"]*"/g, "")
    .replace(/ (href|src)="([/#][^"]*)"/g, (_, name, url) => ` ${name}="${new URL(url, pageUrl)}"`);
}

/** An article keeps its first URL as its guid, so that feed readers do not show a renamed one as new. */
function firstPathOf(path: string, redirects: FeedFile["redirects"]): string {
  const folder = pathOf("articles", { id: "" });
  return Object.keys(redirects).find((from) => redirects[from] === path && from.startsWith(folder)) ?? path;
}

/** What a subscriber needs to tell whether an advisory concerns them. */
function advisoryFacts({ advisory }: Article, { language }: Site): string {
  const words = stringsIn(language).advisory;
  const facts = [
    [words.cve(), advisory?.cve?.join(", ")],
    [words.severity(), advisory?.cvssScore?.toFixed(1)],
    [words.affected(), advisory?.affected],
    [words.fixed(), advisory?.fixed],
  ];
  return facts.map(([label, value]) => (value ? html`<p><b>${label}:</b> ${value}</p>` : "")).join("");
}

/** RSS 2.0, with each article in full. A reader takes an item's description for HTML, so it is escaped twice. */
export function feed(site: Site, news: RouteBrief["entry"], { articles, redirects }: FeedFile): string {
  const { company, language } = site;
  const url = (path: string): string => absoluteUrl(company, path, language);
  const items = articles.map((article) => {
    const path = pathOf("articles", article);
    return html`<item${article.onlyIn && html` xml:lang="${langOf(article)}"`}>
      <title>${article.title}</title>
      <link>${url(path)}</link>
      <guid>${url(firstPathOf(path, redirects))}</guid>
      <pubDate>${new Date(article.publishedAt ?? article.date).toUTCString()}</pubDate>
      ${article.category && html`<category>${site.categories[article.category]?.title}</category>`}
      <description>${html`${article.summary}`.toString()}</description>
      <content:encoded>${advisoryFacts(article, site) + withAbsoluteUrls(article.body.html, url(path))}</content:encoded>
    </item>`;
  });
  return html`<?xml version="1.0" encoding="UTF-8"?>
    <rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
      <title>${company.name}: ${news.title}</title>
      <link>${url("/news")}</link>
      <atom:link href="${url("/feed.xml")}" rel="self" type="application/rss+xml"/>
      <description>${news.summary}</description>
      <language>${languageDetails[language].tag}</language>
      ${items}
    </channel></rss>`.toString();
}

export function robots({ company }: Site): string {
  return `User-agent: *\nDisallow: /api/\n\nSitemap: ${absoluteUrl(company, "/sitemap.xml")}\n`;
}

export function webManifest({ company, language, media, to }: Site): string {
  return JSON.stringify({
    name: company.name,
    short_name: company.name,
    description: company.tagline,
    lang: languageDetails[language].tag,
    start_url: to("/"),
    scope: "/",
    display: "minimal-ui",
    theme_color: media.themeColour,
    background_color: media.themeColour,
    icons: [
      { src: media.icons.touch, sizes: "192x192", type: "image/png" },
      { src: media.icons.large, sizes: "512x512", type: "image/png" },
    ],
  });
}
