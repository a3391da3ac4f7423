import type { Entries } from "../../src/schema/resolved";
import type { Section } from "../../src/sections/resolvers";
import { reservedPath } from "../../src/site/redirects";
import { pathOf, type Route, routesOf, sectionsOf } from "../../src/site/routes";
import { definitionOf, pageDefinitions } from "./definitions";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import type { Destinations, LinkablePage } from "./links";
import { type Problem, problemIn } from "./problems";
import { redirectsOf } from "./redirects";
import type { ResolvedEntry } from "./resolve";
import { anchorsIn } from "./sections";

/** Every path that the content takes, those of drafts too. */
interface SiteMap extends Destinations {
  /** From an earlier path to the present one. */
  redirects: Map<string, string>;
  /** Paths and ids that are claimed twice. */
  problems: Problem[];
}

/** Undefined while a mistake keeps the sections from being resolved. */
type SectionsOn = (page: ResolvedEntry, route: Route) => Section[] | undefined;

const isKnownByName = ({ source }: ResolvedEntry): boolean =>
  source.group === "pages" && Object.hasOwn(pageDefinitions, source.id);

/** Of two that claim a path, a page that the code knows keeps it, then a published entry, then a page. */
const byPrecedence = (a: ResolvedEntry, b: ResolvedEntry): number =>
  Number(isKnownByName(b)) - Number(isKnownByName(a)) ||
  a.firstDay.localeCompare(b.firstDay) ||
  Number(b.source.group === "pages") - Number(a.source.group === "pages");

function typedAnchors(route: Route): string[] {
  if (route.kind === "job") return ["contact"];
  const findings = route.kind === "sample-report" ? (route.entry.findings?.items ?? []) : [];
  return [...findings.map((_, index) => `finding-${index + 1}`), ...(pageDefinitions[route.kind]?.anchors ?? [])];
}

/** The ids on a page. Unknown while there is a mistake, which would otherwise make good links look dead. */
function anchorsOn(
  page: ResolvedEntry,
  route: Route,
  sectionsOn: SectionsOn,
): Pick<LinkablePage, "anchors" | "waiting"> {
  const { source, anchors: inText } = page;
  const written = sectionsOf(route);
  if (!written) {
    const hasBody = fieldsIn(source.value).some(({ field }) => field === bodyFields[source.group]);
    return { anchors: source.broken && !hasBody ? undefined : [...inText, ...typedAnchors(route)] };
  }
  const sections = sectionsOn(page, route);
  const anchors = sections && [...inText, ...anchorsIn(sections)];
  return { anchors, waiting: written.flatMap(({ id }) => (id && !anchors?.includes(id) ? id : [])) };
}

/** The header and the page's own frame have these. */
const shellIds = ["main", "drawer"];

function repeatedIds({ source }: ResolvedEntry, route: Route, anchors: string[] = []): Problem[] {
  const ids = sectionsOf(route) ? [...shellIds, ...anchors] : [];
  return [...new Set(ids.filter((id, index) => ids.indexOf(id) < index))].map((id) => {
    const place = sectionsOf(route)?.findLastIndex((section) => section.id === id) ?? -1;
    return problemIn(
      source,
      place < 0 ? "sections" : `sections.${place}.id`,
      `#${id} is on the page twice. Give one another id`,
    );
  });
}

/** A list page exists from the day of its first entry. */
function firstDayOfPage(page: ResolvedEntry, all: ResolvedEntry[]): string {
  const group = isKnownByName(page) && definitionOf(page.source.id).lists;
  const days = all.filter(({ source }) => source.group === group).map(({ firstDay }) => firstDay);
  return days.sort()[0] ?? page.firstDay;
}

/** Also gives each entry its `path`. */
export function mapSite(all: ResolvedEntry[], entries: Entries, files: Set<string>, sectionsOn: SectionsOn): SiteMap {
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
    const ids = route ? anchorsOn(page, route, sectionsOn) : { anchors: undefined };
    if (route) map.problems.push(...repeatedIds(page, route, ids.anchors));
    if (map.pages.has(path) || reservedPath.test(path))
      map.problems.push(problemIn(source, "", `the site already uses ${path}. Give the file another name`));
    else map.pages.set(path, { firstDay: firstDayOfPage(page, all), ...ids });
  }
  return { ...map, redirects: redirectsOf(ranked, map, map.problems) };
}
