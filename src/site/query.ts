/** The parameters that a page reads, each with the most characters that its value may have. */
export type QueryLimits = Readonly<Record<string, number>>;

/** No page accepts a value that ends in an ellipsis, so a value that was cut is reported as a mistake. */
function cutToLimit(value: string, limit: number): string {
  if (value.length <= limit) return value;
  const characters = [...value.trim()];
  return characters.length > limit ? `${characters.slice(0, limit).join("")}…` : characters.join("");
}

/** A link copied out of an HTML mail has `&amp;` between its parameters. */
export const withoutAmp = (search: URLSearchParams): URLSearchParams =>
  new URLSearchParams([...search].map(([name, value]) => [name.replace(/^(?:amp;)+/, ""), value]));

/** Only the named parameters, within their limits, so that nothing parses more than that. */
export function readQuery(search: URLSearchParams, limits: QueryLimits): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of withoutAmp(search)) {
    if (Object.hasOwn(limits, name)) query.append(name, cutToLimit(value, limits[name] ?? 0));
  }
  return query;
}

/** Without what a link picks up at the end of a sentence: `nis2).` as `nis2`. */
export const withoutPunctuation = (value: string): string => value.trim().replace(/[.,;:!?)\]>"'»”]{1,3}$/, "");

/** An id or a path, in whatever case it was typed. */
export const asId = (value: string | null): string | undefined =>
  value === null ? undefined : withoutPunctuation(value).toLowerCase();

/**
 * A parameter's value, without the punctuation of a sentence that its link was copied from.
 * If it is repeated with different values, they are joined, and the page then rejects the result as unreadable.
 */
export function answerTo(query: URLSearchParams, name: string): string {
  const values = query.getAll(name).map(withoutPunctuation);
  return [...new Set(values.filter(Boolean))].join(" / ");
}

export const pageAskedFor = (query: URLSearchParams): number =>
  Math.max(1, Number.parseInt(query.get("page") ?? "", 10) || 1);
