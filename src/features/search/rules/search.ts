import { type Language, languages } from "../../../i18n/languages";
import { pathOnly } from "../../../site/paths";
import { readPrivateFile } from "../../../site/private-files";
import type { RouteBrief } from "../../../site/routes";
import type { Site } from "../../../site/site";
import type { SearchData } from "../prepare";
import { excerptOf, type Fragment, highlight } from "./excerpt";
import { type Findings, find, loadIndex, type SearchIndex } from "./find";

export const hitsPerPage = 10;

export interface Hit {
  path: string;
  route: RouteBrief;
  title: Fragment[];
  excerpt: Fragment[];
}

export interface SearchOutcome extends Omit<Findings, "results"> {
  language: Language;
  total: number;
  /** From 1. A page past the last gives the last. */
  page: number;
  pages: number;
  hits: Hit[];
}

/** `elsewhere` is there when the query has a word that this language lacks, and the other language has them all. */
export type SearchAnswer = SearchOutcome & { elsewhere?: SearchOutcome };

// It holds the index and not a promise of it, as one request cannot safely wait for another's.
const loaded: Partial<Record<Language, { index: SearchIndex; documents: SearchData["documents"] }>> = {};

interface Search {
  /** Must list every route, as the search page's does. */
  site: Site;
  assets: Fetcher;
  query: string;
}

async function searchIn(language: Language, { site, assets, query }: Search, askedPage = 1): Promise<SearchOutcome> {
  if (!loaded[language]) {
    const { index, documents } = await readPrivateFile<SearchData>(assets, language, "search");
    loaded[language] = { index: loadIndex(index, language), documents };
  }
  const { index, documents } = loaded[language];
  const routeOf = (id: string): RouteBrief | undefined => site.routes.get(pathOnly(id));
  // The index also holds the jobs that have closed.
  const { results, ...findings } = find(index, query, (id) => !routeOf(id)?.unlisted);
  const pages = Math.max(1, Math.ceil(results.length / hitsPerPage));
  const page = Math.min(askedPage, pages);
  const hits = results.slice((page - 1) * hitsPerPage, page * hitsPerPage).flatMap(({ id, terms }) => {
    const [document, route] = [documents.find((candidate) => candidate.id === id), routeOf(id)];
    if (!document || !route) return [];
    return [{ path: id, route, title: highlight(document.title, terms), excerpt: excerptOf(document, terms) }];
  });
  return { ...findings, language, total: results.length, page, pages, hits };
}

export async function search(language: Language, asked: Search, page = 1): Promise<SearchAnswer> {
  const here = await searchIn(language, asked, page);
  const other = languages.find((candidate) => candidate !== language);
  if (here.unknown.length === 0 || !other) return here;
  const there = await searchIn(other, asked);
  const isBetter = there.total > 0 && there.unknown.length === 0 && !there.partial;
  return isBetter ? { ...here, elsewhere: there } : here;
}
