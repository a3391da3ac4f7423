import type { Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Page, PageName } from "../schema/resolved";
import { asOf } from "./closings";
import { outlineIn } from "./load";
import type { ArticleSummary, Outline, PageFile } from "./outline";
import { localPath, securityTxtPath, splitPath } from "./paths";
import { type OutlineRoute, routesOf } from "./routes";

/** The site in one language, as it is now. */
export interface Site extends Outline, Pick<PageFile, "articlePaths"> {
  language: Language;
  /** These keep their page, and are in no list. */
  closedJobs: Outline["jobs"];
  /** By path, in the table's order. */
  routes: ReadonlyMap<string, OutlineRoute>;
  /** All of a page's content. It is complete only if `loadPage` made this site, for a page that reads it. */
  page: <Name extends PageName>(name: Name) => Page<Name>;
  /** Where searches are sent, if the site has a search. */
  searchPath: string | undefined;
  /** A path in this language. */
  to: (path: string) => string;
  /** A date or a number of the content, as this language writes it. */
  formatted: (value: string | number) => string;
}

export function siteOf(outline: Outline, language: Language): Site {
  const content = asOf(outline, Date.now());
  return {
    ...content,
    language,
    jobs: content.jobs.filter(({ closed }) => !closed),
    closedJobs: content.jobs.filter(({ closed }) => closed),
    routes: new Map(routesOf(content).map((route) => [route.path, route])),
    page: (name) => content.pages[name] as Page<typeof name>,
    searchPath: Object.values(content.placements).find(({ searches }) => searches)?.path,
    to: (path) => (path === securityTxtPath || content.files.includes(path) ? path : localPath(path, language)),
    formatted: (value) => content.formats[value] ?? String(value),
  };
}

/** From the outline, which is in the script, so an enquiry can be stored even when no static file can be read. */
export const siteIn = (language: Language): Site => siteOf(outlineIn(language), language);

export function listedRoutes(site: Site): OutlineRoute[] {
  return [...site.routes.values()].filter((route) => !route.unlisted);
}

/** The page at a path, or the one that lists it under `serves`, as the contact page lists /api/contact. */
export function pageServing(site: Site, pathname: string): OutlineRoute | undefined {
  const { path } = splitPath(pathname);
  return [...site.routes.values()].find((route) => route.path === path || route.serves?.includes(path));
}

/** The breadcrumbs of a page: its ancestors except the home page, then itself. */
export function trailTo(site: Site, route: OutlineRoute): OutlineRoute[] {
  if (route.kind === "home") return [];
  const parent = route.parent && site.routes.get(route.parent);
  return parent ? [...trailTo(site, parent), route] : [route];
}

/** What an enquiry can be about, besides `general`. A job may close while somebody writes an application. */
export function topicsOf(site: Site): { id: string; title: string; urgent?: boolean }[] {
  return [...site.services, ...site.solutions, ...site.jobs, ...site.closedJobs];
}

/** An article with no category shows its type instead. */
export const categoryTitle = (site: Site, { category = "", type }: ArticleSummary): string =>
  site.categories[category]?.title ?? stringsIn(site.language).news.types[type]();
