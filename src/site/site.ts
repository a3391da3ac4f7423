import { type Language, oncePerLanguage } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Article, Content, Page, PageName } from "../schema/resolved";
import { contentIn } from "./load";
import { localPath, splitPath } from "./paths";
import { type Route, routesOf } from "./routes";

/** The whole site in one language. */
export interface Site extends Content {
  language: Language;
  /** By path, in the table's order. */
  routes: ReadonlyMap<string, Route>;
  /** A page's own content, for code that runs only while that page exists. */
  page: <Name extends PageName>(name: Name) => Page<Name>;
  /** Where searches are sent, if the site has a search. */
  searchPath: string | undefined;
  /** A path in this language. */
  to: (path: string) => string;
  /** A date or a number of the content, as this language writes it. */
  formatted: (value: string | number) => string;
}

export const siteIn = oncePerLanguage((language): Site => {
  const content = contentIn(language);
  return {
    ...content,
    language,
    routes: new Map(routesOf(content).map((route) => [route.path, route])),
    page: (name) => content.pages[name] as Page<typeof name>,
    searchPath: Object.values(content.placements).find(({ searches }) => searches)?.path,
    to: (path) => (content.files.includes(path) ? path : localPath(path, language)),
    formatted: (value) => content.formats[value] ?? String(value),
  };
});

export function listedRoutes(site: Site): Route[] {
  return [...site.routes.values()].filter((route) => !route.unlisted);
}

/** The page that a path comes and goes with, such as the one whose form posts to it. */
export function pageServing(site: Site, pathname: string): Route | undefined {
  const { path } = splitPath(pathname);
  return [...site.routes.values()].find((route) => route.path === path || route.serves?.includes(path));
}

/** The pages from below home down to this one. */
export function trailTo(site: Site, route: Route): Route[] {
  if (route.kind === "home") return [];
  const parent = route.parent && site.routes.get(route.parent);
  return parent ? [...trailTo(site, parent), route] : [route];
}

/** What an enquiry can be about, besides `general`. A job may close while somebody writes an application. */
export function topicsOf(site: Site): { id: string; title: string; urgent?: boolean }[] {
  return [...site.services, ...site.solutions, ...site.jobs, ...site.closedJobs];
}

/** An article with no category goes by its type. */
export const categoryTitle = (site: Site, { category = "", type }: Article): string =>
  site.categories[category]?.title ?? stringsIn(site.language).news.types[type]();
