import { fieldRules } from "../../src/enquiries/fields";
import type { CacheRules } from "../../src/middleware/page-cache";
import type { Article, Content, Entries } from "../../src/schema/resolved";
import { closingsOf } from "../../src/site/closings";
import {
  type ArticleSummary,
  articlesAfterOne,
  articlesOnHome,
  type FeedFile,
  linkFields,
  type Outline,
  type PageFile,
  sharedPages,
  summaryFields,
} from "../../src/site/outline";
import { pathOnly } from "../../src/site/paths";
import { pageFileName } from "../../src/site/private-files";
import { pathOf, type Route, routesOf } from "../../src/site/routes";
import { fieldsIn } from "./fields-in";

// Divides one language's content between the Worker's script and the private files.

const articlesInFeed = 30;

function pick(entry: object, names: readonly string[]): object {
  return Object.fromEntries(names.filter((name) => name in entry).map((name) => [name, entry[name as keyof object]]));
}

const valuesIn = (part: unknown): unknown[] => fieldsIn(part).map(({ value }) => value);

/** Those of the dates and numbers that stand in this part. */
function formatsFor(part: unknown, { formats }: Content): Content["formats"] {
  const values = valuesIn(part).filter((value) => typeof value !== "object");
  return pick(formats, values.map(String)) as Content["formats"];
}

const summaryOf = (article: Article): ArticleSummary =>
  ({ ...pick(article, summaryFields.articles), body: pick(article.body, ["readingMinutes"]) }) as ArticleSummary;

/** Those that the home page lists, and those that a menu or a list of links takes a title from. */
function articlesInOutline({ articles, redirects, ...others }: Content): Article[] {
  const targets = new Set(valuesIn(others).map((value) => typeof value === "string" && pathOnly(value)));
  return articles.filter((article, place) => place < articlesOnHome || targets.has(pathOf("articles", article)));
}

function formerIdsOf({ redirects, services, solutions, jobs }: Content): Outline["formerIds"] {
  const topics = [...services, ...solutions, ...jobs].map(({ id }) => id);
  const idOf = (path: string): string => pathOnly(path).replace(/.*\//, "");
  const moves = Object.entries(redirects).map(([from, to]) => [idOf(from), idOf(to)] as const);
  return Object.fromEntries(moves.filter(([, id]) => topics.includes(id)));
}

export function outlineOf(content: Content): Outline {
  const { redirects, formats, files, ...whole } = content;
  const summaries = Object.entries(summaryFields).map(([name, fields]) => [
    name,
    content[name as keyof typeof summaryFields].map((entry) => pick(entry, fields)),
  ]);
  const pageLinks = Object.entries(content.pages).map(([name, page]) => [name, pick(page, linkFields)]);
  const outline = {
    ...whole,
    ...Object.fromEntries(summaries),
    articles: articlesInOutline(content).map(summaryOf),
    testimonials: content.testimonials.map(({ interview, ...speaker }) => ({
      ...speaker,
      interview: interview && { ...interview, body: undefined },
    })),
    pages: { ...Object.fromEntries(pageLinks), ...pick(content.pages, sharedPages) },
    media: { ...content.media, sharing: {} },
  };
  return { ...outline, files, formerIds: formerIdsOf(content), formats: formatsFor([outline, fieldRules], content) };
}

/** The single pages that a page reads whole: itself, the one that lends it an exhibit, and those with an answer to attach. */
function pagesReadBy(route: Route, { pages, placements }: Content): PageFile["pages"] {
  const exhibit = "exhibit" in route.entry ? route.entry.exhibit : undefined;
  const lender = exhibit?.kind === "page" && exhibit.href;
  const names = Object.entries(placements)
    .filter(
      ([, { path, attaches }]) => path === route.path || path === lender || (route.kind === "contact" && attaches),
    )
    .map(([name]) => name);
  return pick(pages, names);
}

function articlesShownBy(route: Route, { articles }: Content, inOutline: Article[]): Article[] | undefined {
  if (route.kind === "news" || route.searches) return articles;
  if (route.kind !== "article") return undefined;
  const place = articles.indexOf(route.entry);
  const shown = new Set([...inOutline, ...articles.slice(place, place + 1 + articlesAfterOne)]);
  return articles.filter((article) => shown.has(article));
}

/** What each private file holds, by its name. */
export function privateFilesOf(content: Content): Record<string, unknown> {
  const { articles, redirects } = content;
  const inOutline = articlesInOutline(content);
  const pageFiles = routesOf(content).map((route): [string, PageFile] => {
    const pages = pagesReadBy(route, content);
    const parts = {
      // A single page is among `pages` already.
      entry: Object.values(pages).includes(route.entry as never) ? {} : route.entry,
      pages,
      articles: articlesShownBy(route, content, inOutline)?.map(summaryOf),
      articlePaths: route.kind === "contact" ? articles.map((article) => pathOf("articles", article)) : undefined,
    };
    const sharing = pick(content.media.sharing, [route.path]) as PageFile["sharing"];
    return [pageFileName(route.path), { ...parts, formats: formatsFor(parts, content), sharing }];
  });
  const feed: FeedFile = { articles: articles.slice(0, articlesInFeed), redirects };
  return { ...Object.fromEntries(pageFiles), articles: articles.map(summaryOf), feed, redirects };
}

export const cacheRulesOf = ({ placements, ...content }: Entries): CacheRules => ({
  reads: Object.fromEntries(Object.values(placements).flatMap(({ path, reads }) => (reads ? [[path, reads]] : []))),
  uncached: Object.values(placements).flatMap(({ path, uncached }) => (uncached ? [path] : [])),
  closings: closingsOf(content),
});
