import { boldFont, regularFont, script, stylesheet } from "virtual:client-assets";
import { html, raw } from "hono/html";
import { type Language, languageDetails } from "../../i18n/languages";
import { stringsIn } from "../../i18n/strings";
import { alternatesOf } from "../../site/discovery";
import { absoluteUrl } from "../../site/paths";
import type { Route } from "../../site/routes";
import type { Site } from "../../site/site";
import { structuredData } from "../../site/structured-data";
import type { PageContext } from "../page-context";

// The head is a string and not React, so that it can be sent before React has rendered anything.

export type Markup = ReturnType<typeof html>;

/** `<` is escaped so that no text can close the script element. */
const jsonLd = (block: object): Markup =>
  raw(`<script type="application/ld+json">${JSON.stringify(block).replaceAll("<", "\\u003c")}</script>`);

function metadataOf(site: Site, route: Route, query: string): Markup {
  const { company } = site;
  const language = route.entry.onlyIn ?? site.language;
  const { title, summary, keywords } = route.entry;
  const url = absoluteUrl(company, route.path, language) + query;
  const image = company.origin + site.media.sharing[route.path];
  const alternates = alternatesOf(site, route).map(
    ({ hreflang, href }) => html`<link rel="alternate" hreflang="${hreflang}" href="${href + query}">`,
  );
  return html`
    <meta name="description" content="${summary}">
    ${keywords && html`<meta name="keywords" content="${keywords}">`}
    <link rel="canonical" href="${url}">
    ${!route.unlisted && alternates}
    <meta property="og:type" content="${route.kind === "article" ? "article" : "website"}">
    <meta property="og:site_name" content="${company.name}">
    <meta property="og:locale" content="${languageDetails[language].locale.replace("-", "_")}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${summary}">
    <meta property="og:url" content="${url}">
    <meta property="og:image" content="${image}">
    <meta property="og:image:width" content="1200">
    <meta property="og:image:height" content="630">
    <meta property="og:image:alt" content="${company.name}: ${title}">
    <meta name="twitter:card" content="summary_large_image">
    <meta name="twitter:title" content="${title}">
    <meta name="twitter:description" content="${summary}">
    <meta name="twitter:image" content="${image}">
    ${structuredData(site, route).map(jsonLd)}`;
}

/** From the doctype to the opening of the body. */
export function documentStart(language: Language, title: string, rest?: Markup): string {
  return html`<!DOCTYPE html><html lang="${languageDetails[language].tag}"><head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${stylesheet}">
    ${[boldFont, regularFont].map((font) => html`<link rel="preload" href="${font}" as="font" type="font/woff2" crossorigin>`)}
    ${rest}
  </head><body>`.toString();
}

export const documentEnd = "</body></html>";

export function pageStart({ site, route, query, canonicalQuery = "" }: PageContext): string {
  const { company, language, media, to } = site;
  const name = route?.entry.title ?? stringsIn(language).notFound.title();
  const sought = route?.searches && query.get("q")?.trim();
  const title = sought ? `${name}: ${languageDetails[language].quotes.join(sought)}` : name;
  const news = site.routes.get("/news");
  return documentStart(
    language,
    route?.kind === "home" ? `${company.name} · ${title}` : `${title} · ${company.name}`,
    html`
      <script type="module" src="${script}"></script>
      <meta name="theme-color" content="${media.themeColour}">
      <link rel="icon" href="${media.icons.small}">
      <link rel="apple-touch-icon" href="${media.icons.touch}">
      <link rel="manifest" href="${to("/manifest.webmanifest")}">
      ${news && html`<link rel="alternate" type="application/rss+xml" title="${company.name}: ${news.entry.title}" href="${to("/feed.xml")}">`}
      ${(!route || route.unlisted) && html`<meta name="robots" content="noindex">`}
      ${route && metadataOf(site, route, canonicalQuery)}`,
  );
}
