import type { Options } from "minisearch";

/**
 * `CVE-2026-12345`, `C#`, `C++` and `e-mail` are one word each. A word may hold soft hyphens, and accents typed as
 * marks of their own.
 */
export const wordPattern =
  /(?:\p{L}+\p{Pd}|CVE |cve )\d+(?:\p{Pd}\d+)+|\p{L}(?:#|\+\+)(?![\p{L}\p{N}])|(?:[eE]-)?[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*/gu;

export const tokenize = (text: string): string[] => text.match(wordPattern) ?? [];

/** One spelling for a word however it was typed: `Sårbarhet` and `sarbarhet` are the same term. */
export function fold(text: string): string {
  // Most words need no more, and a build folds every word of the site.
  if (/^\w*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\u00ad/gu, "")
    .replace(/\p{Pd}(?=\d)|(?<=\bcve) (?=\d+\p{Pd}\d)/gu, "-")
    .replaceAll("æ", "ae")
    .replaceAll("ø", "o")
    .replace(/\be-(?=\w)/g, "e");
}

/** Such as `cve-2026-12345`. It matches only itself, since one that differs by a digit names something else. */
export const isIdentifier = (term: string): boolean => term.includes("-");

export const termsIn = (text: string): string[] => tokenize(text).map(fold);

export const boost: Record<string, number> = { title: 8, keywords: 6, synonyms: 6, english: 3, summary: 2, text: 1 };

/** An index must be loaded with the options that it was built with. */
export const indexOptions: Options = {
  fields: ["title", "keywords", "synonyms", "english", "summary", "text"],
  storeFields: ["weight", "title"],
  tokenize: tokenize,
  // An identifier is also found by each of its parts.
  processTerm(word) {
    const term = fold(word);
    return isIdentifier(term) ? [...new Set([term, ...term.split("-")])] : term;
  },
};
