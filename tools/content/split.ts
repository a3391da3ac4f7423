import { fieldRules } from "../../src/enquiries/fields";
import { toolsIn } from "../../src/i18n/language-provider";
import type { Language } from "../../src/i18n/languages";
import type { CacheRules } from "../../src/middleware/page-cache";
import type { Content, Entries } from "../../src/schema/resolved";
import type { FeedFile, Outline, PageFile, Topic } from "../../src/site/outline";
import { pathOnly } from "../../src/site/paths";
import { pageFileName } from "../../src/site/private-files";
import { briefOf, formOf, type Route, type RouteBrief, routesOf, sectionsOf } from "../../src/site/routes";
import { teaserOf } from "../../src/site/teasers";
import { fieldsIn } from "./fields-in";

// Divides one language's content between the Worker's script and the private files.

const articlesInFeed = 30;
const articlesAfterOne = 2;

const valuesIn = (part: unknown): unknown[] => fieldsIn(part).map(({ value }) => value);

/** Those of the dates and numbers that stand in this part. */
function formatsFor(part: unknown, { formats }: Content): Content["formats"] {
  const values = new Set(valuesIn(part).flatMap((value) => (typeof value === "object" ? [] : String(value))));
  return Object.fromEntries(Object.entries(formats).filter(([value]) => values.has(value)));
}

function serviceOrJobOf(route: Route): Topic | undefined {
  const { id, title, closesAt } = route.entry;
  if (route.kind === "job") return { id, title, kind: "job", closesAt };
  if (route.kind !== "service" && route.kind !== "solution") return undefined;
  return { id, title, kind: route.unlisted ? "page" : "service", urgent: route.entry.urgent };
}

/** A page may be named as the service that it is about. The topic is then the service's, which may be urgent. */
function topicsOf(routes: Route[]): Topic[] {
  const offered = routes.flatMap((route) => serviceOrJobOf(route) ?? []);
  const pages = routes.flatMap((route): Topic | [] => {
    const { id, title } = route.entry;
    const isOwn = route.topic === id && !offered.some((topic) => topic.id === id);
    return isOwn ? { id, title, kind: "page", needsMessage: formOf(route)?.needsMessage } : [];
  });
  return [...offered, ...pages];
}

function formerIdsOf({ redirects }: Content, topics: Topic[]): Outline["formerIds"] {
  const idOf = (path: string): string => pathOnly(path).replace(/.*\//, "");
  const moves = Object.entries(redirects).map(([from, to]) => [idOf(from), idOf(to)] as const);
  return Object.fromEntries(moves.filter(([, id]) => topics.some((topic) => topic.id === id)));
}

/** The quotations are all that their page shows, so it is a sample while one of them is. */
function briefIn({ testimonials }: Content, route: Route): RouteBrief {
  const own = briefOf(route);
  if (route.kind === "testimonials") own.entry.evidence = testimonials.every(({ evidence }) => evidence);
  return own;
}

export function outlineOf(content: Content): Outline {
  const { company, navigation, categories, year, files, media, pages } = content;
  const all = routesOf(content);
  const typedPages = Object.values(pages).filter((page) => !("sections" in page));
  const linked = new Set(
    valuesIn([navigation, typedPages]).map((value) => typeof value === "string" && pathOnly(value)),
  );
  const topics = topicsOf(all);
  const hiring = pages.careers?.sections.find((section) => section.id === "hiring");
  const consent = pages.news?.newsletter?.consent;
  return {
    ...{ company, navigation, categories, year, files, topics },
    media: { ...media, sharing: {} },
    formats: formatsFor([company, fieldRules], content),
    routes: all
      .filter(({ kind, path }) => kind !== "article" || linked.has(path))
      .map((route) => briefIn(content, route)),
    disclosurePolicy: all.find((route) => sectionsOf(route)?.some(({ id }) => id === "disclosure"))?.path,
    formerIds: formerIdsOf(content, topics),
    newsletter: consent && pages.subscribed ? { consent, thanks: pages.subscribed.hero.title } : undefined,
    hiring: { apply: pages.careers?.apply, steps: hiring?.type === "points" ? hiring.items : [] },
  };
}

/** Without what only the build reads. */
function forWorker(route: Route): Route {
  const sections = sectionsOf(route)?.map(({ words: _, anchors: __, ...section }) => section);
  if (route.kind === "interview") return { ...route, speaker: { ...route.speaker, interview: undefined } };
  return sections ? ({ ...route, entry: { ...route.entry, sections, body: undefined } } as Route) : route;
}

/** What each private file holds, by its name. */
export function privateFilesOf(content: Content, language: Language): Record<string, unknown> {
  const routes = routesOf(content);
  const articles = routes.filter(({ kind }) => kind === "article");
  const teasers = articles.map((route) => teaserOf(route, { ...toolsIn(language), content }));
  const attachable = Object.fromEntries(
    routes.flatMap(({ attaches, kind, entry }) => (attaches ? [[kind, entry]] : [])),
  );

  const pageFiles = routes.map((route): [string, PageFile] => {
    const place = articles.indexOf(route);
    const following = Array.from(
      { length: Math.min(articlesAfterOne, articles.length - 1) },
      (_, step) => place + step + 1,
    );
    const parts = {
      route: forWorker(route),
      pages: route.kind === "contact" ? attachable : {},
      readNext: place < 0 ? undefined : following.flatMap((next) => teasers[next % teasers.length] ?? []),
    };
    const file = {
      ...parts,
      // The search can find any article, and an enquiry can come from one.
      articles: route.searches || route.kind === "contact" ? articles.map(briefOf) : undefined,
      formats: formatsFor(parts, content),
      sharingImage: content.media.sharing[route.path] ?? "",
    };
    return [pageFileName(route.path), file];
  });
  const { redirects } = content;
  const feed: FeedFile = { articles: content.articles.slice(0, articlesInFeed), redirects };
  return { ...Object.fromEntries(pageFiles), articles: articles.map(briefOf), feed, redirects };
}

export const cacheRulesOf = ({ placements, jobs, navigation }: Entries): CacheRules => ({
  reads: Object.fromEntries(Object.values(placements).flatMap(({ path, reads }) => (reads ? [[path, reads]] : []))),
  uncached: Object.values(placements).flatMap(({ path, uncached }) => (uncached ? [path] : [])),
  // Pages change with no build when a vacancy or the notice has had its last day.
  closings: [...jobs, navigation.notice].flatMap((part) => part?.closesAt ?? []),
});
