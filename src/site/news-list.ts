import { asId, pageAskedFor } from "./query";
import type { Site } from "./site";
import type { Teaser } from "./teasers";

const articlesPerPage = 12;

/** The part of the articles that a URL asks for. */
interface NewsList {
  /** Those that have an article. */
  categories: string[];
  chosen: string | undefined;
  asksForUnknownCategory: boolean;
  featured: Teaser | undefined;
  shown: Teaser[];
  /** From 1. It may be past the last, and the answer is then 404. */
  page: number;
  pages: number;
}

export function newsListOf(articles: Teaser[], all: Site["categories"], query: URLSearchParams): NewsList {
  const categories = Object.keys(all).filter((category) =>
    articles.some(({ article }) => article?.category === category),
  );
  const asked = asId(query.get("category"))?.replaceAll(" ", "-") || "all";
  const chosen = categories.find((category) => category === asked);
  const featured = chosen ? undefined : articles.find(({ article }) => article?.featured);
  const matching = articles.filter((teaser) => (chosen ? teaser.article?.category === chosen : teaser !== featured));
  const page = pageAskedFor(query);
  return {
    categories,
    chosen,
    asksForUnknownCategory: !chosen && asked !== "all",
    featured: page === 1 ? featured : undefined,
    shown: matching.slice((page - 1) * articlesPerPage, page * articlesPerPage),
    page,
    pages: Math.max(1, Math.ceil(matching.length / articlesPerPage)),
  };
}

/** The query of one page of the list, with its `?`, or nothing for the first page of all the articles. */
export function newsQuery(category: string | undefined, page = 1): string {
  const query = new URLSearchParams({ ...(category && { category }), ...(page > 1 && { page: String(page) }) });
  return query.size > 0 ? `?${query}` : "";
}
