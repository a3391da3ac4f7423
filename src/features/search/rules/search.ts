import english from "../../../../.generated/search.en.bin";
import norwegian from "../../../../.generated/search.no.bin";
import { type Language, languages, oncePerLanguage } from "../../../i18n/languages";
import type { Route } from "../../../site/routes";
import { siteIn } from "../../../site/site";
import { documentsOf } from "./documents";
import { excerptOf, type Fragment, highlight } from "./excerpt";
import { type Findings, find, loadIndex } from "./find";

const mostHits = 10;

export interface Hit {
  path: string;
  route: Route;
  title: Fragment[];
  excerpt: Fragment[];
}

export interface SearchOutcome extends Omit<Findings, "results"> {
  language: Language;
  total: number;
  hits: Hit[];
}

const indexIn = oncePerLanguage((language) =>
  loadIndex(JSON.parse(new TextDecoder().decode({ en: english, no: norwegian }[language])), language),
);

const documentsIn = oncePerLanguage(
  (language) => new Map(documentsOf(siteIn(language)).map((document) => [document.id, document])),
);

function outcomeOf({ results, ...findings }: Findings, language: Language): SearchOutcome {
  const hits = results.slice(0, mostHits).flatMap(({ id, terms }) => {
    const document = documentsIn(language).get(id);
    if (!document) return [];
    const { route, title } = document;
    return [{ path: id, route, title: highlight(title, terms), excerpt: excerptOf(document, terms) }];
  });
  return { ...findings, language, total: results.length, hits };
}

/** `elsewhere` is there when the query has a word that this language lacks, and the other language has them all. */
export function search(language: Language, query: string): SearchOutcome & { elsewhere?: SearchOutcome } {
  const here = outcomeOf(find(indexIn(language), query), language);
  const other = languages.find((candidate) => candidate !== language);
  if (here.unknown.length === 0 || !other) return here;
  const there = find(indexIn(other), query);
  const isBetter = there.results.length > 0 && there.unknown.length === 0 && !there.partial;
  return isBetter ? { ...here, elsewhere: outcomeOf(there, other) } : here;
}
