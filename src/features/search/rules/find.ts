import MiniSearch, { type AsPlainObject, type Query, type SearchOptions, type SearchResult } from "minisearch";
import type { Language } from "../../../i18n/languages";
import { readQuery, shortestStem, type Word } from "./query";
import type { Vocabulary } from "./spelling";
import { fold, indexOptions, wordsIn } from "./terms";

export interface SearchIndex {
  language: Language;
  miniSearch: MiniSearch;
  vocabulary: Vocabulary;
}

export interface Findings {
  /** Best first. */
  results: SearchResult[];
  /** The words of the query that are not on the site. Those that are near a word of the site were read as that. */
  unknown: string[];
  /** Whether the results lack some words of the query, because no page has enough of them. */
  partial: boolean;
}

const boost: Record<string, number> = { title: 8, keywords: 6, synonyms: 6, english: 3, summary: 2, text: 1 };

/** Someone who types the start of a title is after that page, more than one that has the word further on. */
const titleStartBoost = 3;

/** A long word that nothing else explains may hold two slips. */
const mayHoldTwoSlips = /^[a-z]{8,24}$/;

export function loadIndex(built: AsPlainObject, language: Language): SearchIndex {
  const boostById = new Map(Object.entries(built.fieldIds).map(([field, id]) => [String(id), boost[field] ?? 1]));
  const vocabulary = new Map<string, number>();
  for (const [term, fields] of built.index) {
    let prominence = 0;
    for (const id in fields) prominence += (boostById.get(id) ?? 1) * Math.sqrt(Object.keys(fields[id] ?? {}).length);
    vocabulary.set(term, prominence);
  }
  return { language, miniSearch: MiniSearch.loadJS(built, indexOptions), vocabulary };
}

const queryFor = ({ term, variants, joined = [], unknown }: Word): Query => ({
  queries: [
    { queries: [term], fuzzy: term === unknown && mayHoldTwoSlips.test(term) && 2 },
    { queries: joined },
    { queries: variants, boostTerm: () => 0.5 },
  ],
});

const hasWord = ({ queryTerms }: SearchResult, { term, variants, joined = [] }: Word): boolean =>
  queryTerms.some((found) => found === term || variants.includes(found) || joined.includes(found));

export function find({ language, miniSearch, vocabulary }: SearchIndex, query: string): Findings {
  const words = readQuery(query, language, vocabulary);
  const sought = words.map(({ term }) => term).join(" ");
  const options: SearchOptions = {
    boost,
    // They are terms already.
    tokenize: (term) => [term],
    prefix: (term) => term.length >= shortestStem || (term.length > 1 && !vocabulary.has(term)),
    boostDocument: (_id, _term, stored) => Number(stored?.weight),
  };
  const ranked = miniSearch
    .search({ queries: words.map(queryFor) }, options)
    .map((result) => {
      // MiniSearch multiplies a score by the terms that matched. Here a word counts once, however many variants it has.
      const wordsFound = words.filter((word) => hasWord(result, word)).length;
      const score = (result.score / result.queryTerms.length) * wordsFound ** 2;
      return { ...result, wordsFound, score: fold(result.title).startsWith(sought) ? score * titleStartBoost : score };
    })
    .sort((a, b) => b.score - a.score);
  // A question has words that its answer lacks, so most of them will do. So will fewer, on a page that is about them.
  const hasMost = ({ wordsFound }: { wordsFound: number }): boolean => wordsFound > words.length / 2;
  const best = ranked.find(hasMost);
  return {
    results: ranked.filter((result) => !best || hasMost(result) || result.score > best.score / 2),
    unknown: [...new Set(wordsIn(query))].filter((typed) => words.some(({ unknown }) => unknown === fold(typed))),
    partial: !best && ranked.length > 0,
  };
}
