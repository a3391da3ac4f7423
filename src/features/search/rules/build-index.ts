import MiniSearch, { type AsPlainObject } from "minisearch";
import type { SearchDocument } from "./documents";
import { indexOptions, termsIn } from "./terms";

/** From a phrase of the site to what visitors type for it. */
type Synonyms = Record<string, string>;

/** The documents that have the phrase in their title or keywords or, if none has, those that have it in their text. */
function documentsAbout(phrase: string, documents: SearchDocument[]): SearchDocument[] {
  const spaced = (text: string): string => ` ${termsIn(text).join(" ")} `;
  const wanted = spaced(phrase);
  const holdsPhrase = (text: string): boolean => spaced(text).includes(wanted);
  const about = documents.filter(({ title, keywords }) => [title, ...keywords.split(",")].some(holdsPhrase));
  return about.length > 0 ? about : documents.filter(({ passages }) => passages.some(holdsPhrase));
}

/** The phrases that no page has, so that their synonyms find nothing. */
export const unusedPhrases = (documents: SearchDocument[], synonyms: Synonyms = {}): string[] =>
  Object.keys(synonyms).filter((phrase) => documentsAbout(phrase, documents).length === 0);

type WithSynonyms = SearchDocument & { synonyms?: string };

/** Synonyms are indexed as words of the page, so that a slip in one is corrected like any other. */
export function withSynonyms(documents: SearchDocument[], synonyms: Synonyms = {}): WithSynonyms[] {
  const uses = Object.entries(synonyms).map(([phrase, typed]) => ({ typed, about: documentsAbout(phrase, documents) }));
  return documents.map((document) => ({
    ...document,
    synonyms: uses.flatMap(({ typed, about }) => (about.includes(document) ? typed : [])).join("\n"),
  }));
}

/** Norwegians also search in English: pass the English documents, and each page answers to their main words too. */
export function buildIndex(documents: WithSynonyms[], english: WithSynonyms[] = []): AsPlainObject {
  const index = new MiniSearch(indexOptions);
  for (const document of documents) {
    const translation = english.find(({ id, keywords }) => id === document.id && keywords);
    index.add({
      ...document,
      text: document.passages.join("\n"),
      english: translation && [translation.title, translation.keywords, translation.synonyms].join("\n"),
    });
  }
  return index.toJSON();
}
