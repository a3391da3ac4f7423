import type { Entries } from "../../src/schema/resolved";
import { anchorsOf } from "../../src/site/anchors";
import { splitPath, toCanonicalPath } from "../../src/site/paths";
import { pathOf, type Route, routesOf } from "../../src/site/routes";
import { pageDefinitions } from "./definitions";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import type { Target } from "./links";
import type { Group } from "./list-files";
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

/** Of two that claim a path, a single page keeps it before an entry, and a published entry before a draft. */
const byPrecedence = (a: Resolved, b: Resolved): number =>
  Number(b.source.group === "pages") - Number(a.source.group === "pages") || a.firstDay.localeCompare(b.firstDay);

/** Undefined while a mistake hides them, so that it does not set off false reports of dead links. */
function anchorsOn({ source, anchors }: Resolved, route: Route, entries: Entries, all: Resolved[]): Target["anchors"] {
  const isBroken =
    source.group === "pages" ? all.some((page) => page.source.group === "pages" && page.source.broken) : source.broken;
  const hasBody = (): boolean =>
    fieldsIn(source.value).some(({ field }) => field === `${bodyFields[source.group]}.markdown`);
  return isBroken && !hasBody() ? undefined : [...anchors, ...anchorsOf(entries, route, pageDefinitions[route.kind])];
}

const listed: Partial<Record<Route["kind"], Group>> = { cases: "cases", testimonials: "testimonials", careers: "jobs" };

/** A list page exists from the day of its first entry. */
function firstDayOf(page: Resolved, route: Route, all: Resolved[]): string {
  const group = listed[route.kind];
  if (!group) return page.firstDay;
  const days = all.filter(({ source }) => source.group === group).map(({ firstDay }) => firstDay);
  return days.sort()[0] ?? page.firstDay;
}

function addRedirects(page: Resolved, { pages, paths, redirects, problems }: SiteMap): void {
  const to = paths.get(page);
  for (const [index, written] of ((page.source.value.redirectFrom ?? []) as (string | undefined)[]).entries()) {
    if (!written) continue;
    const from = splitPath(toCanonicalPath(written)).path;
    const refuse = (message: string): number => problems.push(problemIn(page.source, `redirectFrom.${index}`, message));
    if (!to) refuse("this entry has no page to redirect to. Delete the field");
    else if (pages.has(from) || reserved.test(from))
      refuse(`the site still uses ${from}. Delete that page, or this line`);
    else if ((redirects.get(from) ?? to) !== to) refuse(`${from} already leads to ${redirects.get(from)}. Keep one`);
    else redirects.set(from, to);
  }
}

export function mapSite(all: Resolved[], entries: Entries): SiteMap {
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
  for (const page of ranked) addRedirects(page, map);
  return map;
}
