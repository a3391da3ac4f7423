import { withoutPunctuation } from "./query";

/**
 * A parameter's value, without the punctuation of a sentence that its link was copied from.
 * If it is repeated with different values, they are joined, and the page then rejects the result as unreadable.
 */
export function answerTo(query: URLSearchParams, name: string): string {
  const values = query.getAll(name).map(withoutPunctuation);
  return [...new Set(values.filter(Boolean))].join(" / ");
}
