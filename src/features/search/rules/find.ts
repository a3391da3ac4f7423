import MiniSearch, { type AsPlainObject, type Query, type SearchOptions, type SearchResult } from "minisearch";
import type { Language } from "../../../i18n/languages";
import type { BuiltIndex } from "./build-index";
import { isStopWord, shortestStem, soughtWords, type Word } from "./query";
import type { Vocabulary } from "./spelling";
import { boost, fold, indexOptions, isIdentifier, tokenize } from "./terms";

export interface SearchIndex {
  language: Language;
  built: BuiltIndex;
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

/** A title that starts with the query is a better hit than one that has it further on. */
const titleStartBoost = 3;

/** A long word that no single slip explains is searched for with two. */
const mayHoldTwoSlips = /^[a-z]{8,24}$/;
const mostSlips = 2;

export function loadIndex(built: BuiltIndex, language: Language): SearchIndex {
  const vocabulary = new Map(built.terms.map((term, place) => [term, built.prominences[place] ?? 0]));
  return { language, built, vocabulary };
}

const isFuzzy = ({ term, unknown }: Word): boolean => term === unknown && mayHoldTwoSlips.test(term);

/** An index of only the terms that could match. It gives the same scores as the whole, which is far slower to load. */
function miniSearchFor(words: Word[], { terms, postings, withoutTerms }: BuiltIndex): MiniSearch {
  const starts = words.flatMap(({ term, variants, joined = [] }) => [term, ...variants, ...joined]);
  const fuzzyLengths = words.filter(isFuzzy).map(({ term }) => term.length);
  const index: AsPlainObject["index"] = [];
  terms.forEach((term, place) => {
    const canMatch =
      starts.some((start) => term.startsWith(start)) ||
      fuzzyLengths.some((length) => Math.abs(term.length - length) <= mostSlips);
    if (canMatch) index.push([term, JSON.parse(postings[place] ?? "{}")]);
  });
  return MiniSearch.loadJS({ ...withoutTerms, index }, indexOptions);
}

const queryFor = (word: Word): Query => ({
  queries: [
    { queries: [word.term], fuzzy: isFuzzy(word) && mostSlips },
    { queries: word.joined ?? [] },
    { queries: word.variants, boostTerm: () => 0.5 },
  ],
});

const hasWord = ({ queryTerms }: SearchResult, { term, variants, joined = [] }: Word): boolean =>
  queryTerms.some((found) => found === term || variants.includes(found) || joined.includes(found));

export function find(
  { language, built, vocabulary }: SearchIndex,
  query: string,
  isListed = (_id: string): boolean => true,
): Findings {
  const words = soughtWords(query, language, vocabulary);
  const sought = words.map(({ term }) => term).join(" ");
  const options: SearchOptions = {
    boost,
    // soughtWords has already split the query into terms.
    tokenize: (term) => [term],
    prefix: (term) =>
      !isIdentifier(term) && (term.length >= shortestStem || (term.length > 1 && !vocabulary.has(term))),
    // A stop word is on every page, so it counts only as typed: `været` must not find `være` through its stem.
    boostDocument: (_id, term, stored) =>
      isStopWord(term, language) && !words.some((word) => word.term === term) ? 0 : Number(stored?.weight),
    filter: ({ id }) => isListed(id),
  };
  const ranked = miniSearchFor(words, built)
    .search({ queries: words.map(queryFor) }, options)
    .map((result) => {
      // MiniSearch multiplies a score by the terms that matched. Here a word counts once, however many variants it has.
      const wordsFound = words.filter((word) => hasWord(result, word)).length;
      const score = (result.score / result.queryTerms.length) * wordsFound ** 2;
      return { ...result, wordsFound, score: fold(result.title).startsWith(sought) ? score * titleStartBoost : score };
    })
    .sort((a, b) => b.score - a.score);
  // A page counts if it has most of the words, or scores at least half as much as the best page that has.
  const hasMost = ({ wordsFound }: { wordsFound: number }): boolean => wordsFound > words.length / 2;
  const best = ranked.find(hasMost);
  return {
    results: ranked.filter((result) => !best || hasMost(result) || result.score > best.score / 2),
    unknown: [...new Set(tokenize(query))].filter((typed) => words.some(({ unknown }) => unknown === fold(typed))),
    partial: !best && ranked.length > 0,
  };
}
