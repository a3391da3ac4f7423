import MiniSearch, { type AsPlainObject } from "minisearch";
import type { SearchDocument } from "./documents";
import { boost, indexOptions, termsIn } from "./terms";

/** From a phrase of the site to what visitors type for it. */
type Synonyms = Record<string, string>;

/** With a space at each end, so that `includes` matches whole words only. */
const spaced = (text: string): string => ` ${termsIn(text).join(" ")} `;

/** From each phrase to the documents that have it in their title or keywords or, if none has, in their text. */
function documentsAbout(synonyms: Synonyms, documents: SearchDocument[]): [string, SearchDocument[]][] {
  const names = documents.map(({ title, keywords }) => [title, ...keywords.split(",")].map(spaced).join("\n"));
  const texts = documents.map(({ passages }) => passages.map(spaced).join("\n"));
  return Object.keys(synonyms).map((phrase) => {
    const sought = spaced(phrase);
    const named = documents.filter((_, place) => names[place]?.includes(sought));
    return [phrase, named.length > 0 ? named : documents.filter((_, place) => texts[place]?.includes(sought))];
  });
}

type WithSynonyms = SearchDocument & { synonyms?: string };

/**
 * Synonyms are indexed as words of the page, so that a slip in one is corrected like any other.
 * `onUnused` hears of each phrase that no page has.
 */
export function withSynonyms(
  documents: SearchDocument[],
  synonyms: Synonyms = {},
  onUnused?: (phrase: string) => void,
): WithSynonyms[] {
  const about = documentsAbout(synonyms, documents);
  for (const [phrase, found] of about) if (found.length === 0) onUnused?.(phrase);
  return documents.map((document) => ({
    ...document,
    synonyms: about.flatMap(([phrase, found]) => (found.includes(document) ? synonyms[phrase] : [])).join("\n"),
  }));
}

/** MiniSearch's index, taken apart so that a search parses only the terms that it needs. The lists share one order. */
export interface BuiltIndex {
  terms: string[];
  /** How much the site uses each term, which decides between two corrections. */
  prominences: number[];
  /** Where each term occurs, as JSON. */
  postings: string[];
  withoutTerms: AsPlainObject;
}

/** Norwegians also search in English: pass the English documents, and each page answers to their main words too. */
export function buildIndex(documents: WithSynonyms[], english: WithSynonyms[] = []): BuiltIndex {
  const index = new MiniSearch(indexOptions);
  for (const document of documents) {
    const translation = english.find(({ id, keywords }) => id === document.id && keywords);
    index.add({
      ...document,
      text: document.passages.join("\n"),
      english: translation && [translation.title, translation.keywords, translation.synonyms].join("\n"),
    });
  }
  const built = index.toJSON();
  const boostById = new Map(Object.entries(built.fieldIds).map(([field, id]) => [String(id), boost[field] ?? 1]));
  const prominenceOf = (fields: object): number =>
    Object.entries(fields).reduce(
      (sum, [id, counts]) => sum + (boostById.get(id) ?? 1) * Math.sqrt(Object.keys(counts).length),
      0,
    );
  return {
    terms: built.index.map(([term]) => term),
    prominences: built.index.map(([, fields]) => prominenceOf(fields)),
    postings: built.index.map(([, fields]) => JSON.stringify(fields)),
    withoutTerms: { ...built, index: [] },
  };
}
