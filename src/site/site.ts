import english from "../../.generated/outline.en.bin";
import norwegian from "../../.generated/outline.no.bin";
import { type Language, oncePerLanguage } from "../i18n/languages";
import type { Page, PageName } from "../schema/resolved";
import type { Outline, PageFile, Topic } from "./outline";
import { localPath, securityTxtPath, splitPath } from "./paths";
import type { RouteBrief } from "./routes";

/** Binary modules, so that a new isolate neither compiles them nor parses a language before it is needed. */
export const outlineIn = oncePerLanguage(
  (language): Outline => JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])),
);

/** The site in one language, as it is now. */
export interface Site extends Omit<Outline, "routes"> {
  language: Language;
  /** By path, in the table's order. */
  routes: ReadonlyMap<string, RouteBrief>;
  /** The open vacancies. A closed one keeps its page and its topic. */
  jobs: Topic[];
  /** The content of the page that is being shown, or of one whose answer it can attach. Any other is an error. */
  page: <Name extends PageName>(name: Name) => Page<Name>;
  /** Where searches are sent, if the site has a search. */
  searchPath: string | undefined;
  /** Whether a vacancy or the like has had its last day. That needs no build. */
  hasPassed: (instant: number | undefined) => boolean;
  /** A path in this language. */
  to: (path: string) => string;
  /** A date or a number of the content, as this language writes it. */
  formatted: (value: string | number) => string;
}

export function siteOf(outline: Outline, language: Language, pages: PageFile["pages"] = {}): Site {
  const now = Date.now();
  const hasPassed = (instant: number | undefined): boolean => !!instant && instant <= now;
  const { routes, topics, navigation, files, formats } = outline;
  const asOfNow = (route: RouteBrief): RouteBrief =>
    hasPassed(route.entry.closesAt) ? { ...route, unlisted: true } : route;
  return {
    ...outline,
    language,
    routes: new Map(routes.map((route) => [route.path, asOfNow(route)])),
    navigation: hasPassed(navigation.notice?.closesAt) ? { ...navigation, notice: undefined } : navigation,
    jobs: topics.filter(({ kind, closesAt }) => kind === "job" && !hasPassed(closesAt)),
    page(name) {
      const page = pages[name];
      if (!page) throw new Error(`The page ${name} is not loaded`);
      return page;
    },
    searchPath: routes.find(({ searches }) => searches)?.path,
    hasPassed,
    to: (path) => (path === securityTxtPath || files.includes(path) ? path : localPath(path, language)),
    formatted: (value) => formats[value] ?? String(value),
  };
}

/** From the outline, which is in the script, so an enquiry can be stored even when no static file can be read. */
export const siteIn = (language: Language): Site => siteOf(outlineIn(language), language);

/** The page at a path, or the one that lists it under `serves`, as the contact page lists /api/contact. */
export function pageServing(site: Site, pathname: string): RouteBrief | undefined {
  const { path } = splitPath(pathname);
  return [...site.routes.values()].find((route) => route.path === path || route.serves?.includes(path));
}

/** The breadcrumbs of a page: its ancestors except the home page, then itself. */
export function trailTo(site: Site, route: RouteBrief): RouteBrief[] {
  if (route.kind === "home") return [];
  const parent = route.parent && site.routes.get(route.parent);
  return parent ? [...trailTo(site, parent), route] : [route];
}
