import english from "../../../../.generated/search.en.bin";
import norwegian from "../../../../.generated/search.no.bin";
import { type Language, languages, oncePerLanguage } from "../../../i18n/languages";
import type { Route } from "../../../site/routes";
import { siteIn } from "../../../site/site";
import type { SearchData } from "../prepare";
import { excerptOf, type Fragment, highlight } from "./excerpt";
import { type Findings, find, loadIndex } from "./find";

export const hitsPerPage = 10;

export interface Hit {
  path: string;
  route: Route;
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

const dataIn = oncePerLanguage(
  (language): SearchData => JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])),
);

const indexIn = oncePerLanguage((language) => loadIndex(dataIn(language).index, language));

function outcomeOf({ results, ...findings }: Findings, language: Language, askedPage = 1): SearchOutcome {
  const pages = Math.max(1, Math.ceil(results.length / hitsPerPage));
  const page = Math.min(askedPage, pages);
  const hits = results.slice((page - 1) * hitsPerPage, page * hitsPerPage).flatMap(({ id, terms }) => {
    const document = dataIn(language).documents.find((candidate) => candidate.id === id);
    const route = siteIn(language).routes.get(id.replace(/#.*/, ""));
    if (!document || !route) return [];
    return [{ path: id, route, title: highlight(document.title, terms), excerpt: excerptOf(document, terms) }];
  });
  return { ...findings, language, total: results.length, page, pages, hits };
}

/** `elsewhere` is there when the query has a word that this language lacks, and the other language has them all. */
export function search(language: Language, query: string, page = 1): SearchOutcome & { elsewhere?: SearchOutcome } {
  const here = outcomeOf(find(indexIn(language), query), language, page);
  const other = languages.find((candidate) => candidate !== language);
  if (here.unknown.length === 0 || !other) return here;
  const there = find(indexIn(other), query);
  const isBetter = there.results.length > 0 && there.unknown.length === 0 && !there.partial;
  return isBetter ? { ...here, elsewhere: outcomeOf(there, other) } : here;
}
