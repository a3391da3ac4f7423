import { withoutPunctuation } from "./query";

/**
 * A parameter's value, without the punctuation of a sentence that its link was copied from.
 * Values that disagree are joined, so that they get a question like any other unreadable answer.
 */
export function answerTo(query: URLSearchParams, name: string): string {
  const values = query.getAll(name).map(withoutPunctuation);
  return [...new Set(values.filter(Boolean))].join(" / ");
}
