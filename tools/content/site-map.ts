import type { Entries } from "../../src/schema/resolved";
import { anchorsOf } from "../../src/site/anchors";
import { reservedPath } from "../../src/site/redirects";
import { pathOf, type Route, routesOf } from "../../src/site/routes";
import { pageDefinitions } from "./definitions";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import type { Destinations } from "./links";
import { type Problem, problemIn } from "./problems";
import { redirectsOf } from "./redirects";
import type { Resolved } from "./resolve";

/** Every path that the content takes, those of drafts too. */
interface SiteMap extends Destinations {
  /** From an earlier path to the present one. */
  redirects: Map<string, string>;
  /** Paths that are claimed twice. */
  problems: Problem[];
}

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

/** Also gives each entry its `path`. */
export function mapSite(all: Resolved[], entries: Entries, files: Set<string>): SiteMap {
  const map: Omit<SiteMap, "redirects"> = { pages: new Map(), files, problems: [] };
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
    if (map.pages.has(path) || reservedPath.test(path))
      map.problems.push(problemIn(source, "", `the site already uses ${path}. Give the file another name`));
    else map.pages.set(path, { firstDay: firstDayOf(page, all), anchors });
  }
  return { ...map, redirects: redirectsOf(ranked, map, map.problems) };
}
