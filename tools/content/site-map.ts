import type { Entries } from "../../src/schema/resolved";
import { anchorsOf } from "../../src/site/anchors";
import { redirectKey } from "../../src/site/paths";
import { pathOf, type Route, routesOf } from "../../src/site/routes";
import { pageDefinitions } from "./definitions";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import { linkMistake, type Target, tidyLink } from "./links";
import { type Problem, problemIn } from "./problems";
import type { Resolved } from "./resolve";

/** Every path that the content takes, those of drafts too. */
export interface SiteMap {
  pages: Map<string, Target>;
  paths: Map<Resolved, string>;
  /** From an earlier path to the present one. */
  redirects: Map<string, string>;
  /** Paths that are claimed twice. */
  problems: Problem[];
}

/** Paths that the Worker answers before it looks for a page. */
const reserved = /^\/(no|nb|en|api|assets|media|desk|cdn-cgi)(\/|$)/;

/** Where someone who shortens an entry's URL ends up. */
const listsOfFolders = { "/case-studies": "/cases", "/security-solutions": "/services#solutions" };

const hasLayout = ({ source }: Resolved): boolean => source.group === "pages" && source.id in pageDefinitions;

/** Of two that claim a path, a page with its own layout keeps it, and a published entry before a draft. */
const byPrecedence = (a: Resolved, b: Resolved): number =>
  Number(hasLayout(b)) - Number(hasLayout(a)) || a.firstDay.localeCompare(b.firstDay);

/** Undefined while a mistake hides them, so that it does not set off false reports of dead links. */
function anchorsOn({ source, anchors }: Resolved, route: Route, entries: Entries, all: Resolved[]): Target["anchors"] {
  const isBroken =
    source.group === "pages" ? all.some((page) => page.source.group === "pages" && page.source.broken) : source.broken;
  const hasBody = (): boolean =>
    fieldsIn(source.value).some(({ field }) => field === `${bodyFields[source.group]}.markdown`);
  return isBroken && !hasBody() ? undefined : [...anchors, ...anchorsOf(entries, route, pageDefinitions[route.kind])];
}

/** A list page exists from the day of its first entry. */
function firstDayOf(page: Resolved, route: Route, all: Resolved[]): string {
  const group = pageDefinitions[route.kind]?.lists;
  if (!group) return page.firstDay;
  const days = all.filter(({ source }) => source.group === group).map(({ firstDay }) => firstDay);
  return days.sort()[0] ?? page.firstDay;
}

/** The earlier paths that an entry names, or that `redirects.yaml` does. */
function movesIn(page: Resolved, { paths }: SiteMap): { field: string; from: string; to: string | undefined }[] {
  const { group, value } = page.source;
  if (group === "redirects") return Object.entries(value).map(([from, to]) => ({ field: from, from, to: String(to) }));
  const earlier = (value.redirectFrom ?? []) as (string | undefined)[];
  return earlier.flatMap((from, index) => (from ? { field: `redirectFrom.${index}`, from, to: paths.get(page) } : []));
}

function addRedirects(page: Resolved, map: SiteMap, files: Set<string>): void {
  const { pages, redirects, problems } = map;
  for (const move of movesIn(page, map)) {
    const from = redirectKey(move.from);
    const to = move.to && tidyLink(move.to, files);
    const refuse = (message: string): number => problems.push(problemIn(page.source, move.field, message));
    const deadEnd = to && linkMistake(to, { path: "/", firstDay: page.firstDay }, pages, files);
    if (!to) refuse("this entry has no page to redirect to. Delete the field");
    else if (pages.has(from) || reserved.test(from) || files.has(from))
      refuse(`the site still uses ${from}. Delete that page, or this line`);
    else if ((redirects.get(from) ?? to) !== to) refuse(`${from} already leads to ${redirects.get(from)}. Keep one`);
    else if (deadEnd) refuse(deadEnd);
    else redirects.set(from, to);
  }
}

export function mapSite(all: Resolved[], entries: Entries, files: Set<string>): SiteMap {
  const map: SiteMap = { pages: new Map(), paths: new Map(), redirects: new Map(), problems: [] };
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
    map.paths.set(page, path);
    if (map.pages.has(path) || reserved.test(path))
      map.problems.push(problemIn(source, "", `the site already uses ${path}. Give the file another name`));
    else if (route)
      map.pages.set(path, { firstDay: firstDayOf(page, route, all), anchors: anchorsOn(page, route, entries, all) });
    else map.pages.set(path, { firstDay: page.firstDay, anchors: undefined });
  }
  for (const page of ranked) addRedirects(page, map, files);
  for (const [folder, list] of Object.entries(listsOfFolders))
    if (map.pages.has(list.replace(/#.*/, "")) && !map.redirects.has(folder)) map.redirects.set(folder, list);
  return map;
}
