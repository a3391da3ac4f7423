import { languageDetails, languages } from "../../src/i18n/languages";
import type { Entries } from "../../src/schema/resolved";
import { anchorsOf } from "../../src/site/anchors";
import { pathOnly, redirectKey } from "../../src/site/paths";
import { pathOf, type Route, routesOf } from "../../src/site/routes";
import { pageDefinitions } from "./definitions";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import { canonicalLink, type Destinations, linkMistake } from "./links";
import { type Problem, problemIn } from "./problems";
import type { Resolved } from "./resolve";

/** Every path that the content takes, those of drafts too. */
interface SiteMap extends Destinations {
  /** From an earlier path to the present one. */
  redirects: Map<string, string>;
  /** Paths that are claimed twice. */
  problems: Problem[];
}

const languageNames = languages.flatMap((language) => [language, languageDetails[language].tag]);

/** Paths that the Worker answers before it looks for a page. */
const reserved = new RegExp(`^/(${languageNames.join("|")}|api|assets|media|desk|cdn-cgi)(/|$)`);

/** Where someone who shortens an entry's URL ends up. */
const folderRedirects = { "/case-studies": "/cases", "/security-solutions": "/services#solutions" };

const hasLayout = ({ source }: Resolved): boolean =>
  source.group === "pages" && Object.hasOwn(pageDefinitions, source.id);

/** Of two that claim a path, a page with its own layout keeps it, and a published entry before a draft. */
const byPrecedence = (a: Resolved, b: Resolved): number =>
  Number(hasLayout(b)) - Number(hasLayout(a)) || a.firstDay.localeCompare(b.firstDay);

/** The ids on a page. Unknown while the page has a mistake, which would otherwise make good links look dead. */
function anchorsOn(
  { source, anchors }: Resolved,
  route: Route,
  entries: Entries,
  all: Resolved[],
): string[] | undefined {
  const isBroken =
    source.group === "pages" ? all.some((page) => page.source.group === "pages" && page.source.broken) : source.broken;
  const hasBody = (): boolean => fieldsIn(source.value).some(({ field }) => field === bodyFields[source.group]);
  return isBroken && !hasBody() ? undefined : [...anchors, ...anchorsOf(entries, route, pageDefinitions[route.kind])];
}

/** A list page exists from the day of its first entry. */
function firstDayOf(page: Resolved, all: Resolved[]): string {
  const group = hasLayout(page) && pageDefinitions[page.source.id]?.lists;
  const days = all.filter(({ source }) => source.group === group).map(({ firstDay }) => firstDay);
  return days.sort()[0] ?? page.firstDay;
}

/** The earlier paths that an entry names, or that `redirects.yaml` does. */
function movesIn(page: Resolved): { field: string; from: string; to: string | undefined }[] {
  const { group, value } = page.source;
  if (group === "redirects") return Object.entries(value).map(([from, to]) => ({ field: from, from, to: String(to) }));
  const earlier = (value.redirectFrom ?? []) as (string | undefined)[];
  return earlier.flatMap((from, index) => (from ? { field: `redirectFrom.${index}`, from, to: page.path } : []));
}

function addRedirects(page: Resolved, map: SiteMap): void {
  const { pages, files, redirects, problems } = map;
  for (const move of movesIn(page)) {
    const from = redirectKey(move.from);
    const to = move.to && canonicalLink(move.to, files);
    const refuse = (message: string): number => problems.push(problemIn(page.source, move.field, message));
    const deadEnd = to && linkMistake(to, { path: "/", firstDay: page.firstDay }, map);
    if (!to) refuse("this entry has no page to redirect to. Delete the field");
    else if (pages.has(from) || reserved.test(from) || files.has(from))
      refuse(`the site still uses ${from}. Delete that page, or this line`);
    else if ((redirects.get(from) ?? to) !== to) refuse(`${from} already leads to ${redirects.get(from)}. Keep one`);
    else if (deadEnd) refuse(deadEnd);
    else redirects.set(from, to);
  }
}

/** Also gives each entry its `path`. */
export function mapSite(all: Resolved[], entries: Entries, files: Set<string>): SiteMap {
  const map: SiteMap = { pages: new Map(), files, redirects: new Map(), problems: [] };
  const routes = new Map<unknown, Route>(
    routesOf(entries).map((route) => [route.kind === "interview" ? route.speaker : route.entry, route]),
  );
  const ranked = all.toSorted(byPrecedence);
  for (const page of ranked) {
    const { source } = page;
    const route = routes.get(page.entry);
    // A testimonial that cannot be read may have an interview.
    const path = route?.path ?? (source.broken && source.group === "testimonials" && pathOf("testimonials", source));
    if (!path) continue;
    page.path = path;
    const anchors = route && anchorsOn(page, route, entries, all);
    if (map.pages.has(path) || reserved.test(path))
      map.problems.push(problemIn(source, "", `the site already uses ${path}. Give the file another name`));
    else map.pages.set(path, { firstDay: firstDayOf(page, all), anchors });
  }
  for (const page of ranked) addRedirects(page, map);
  for (const [folder, list] of Object.entries(folderRedirects))
    if (map.pages.has(pathOnly(list)) && !map.redirects.has(folder)) map.redirects.set(folder, list);
  return map;
}
