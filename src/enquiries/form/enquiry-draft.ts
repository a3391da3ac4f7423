import type { FieldName } from "../fields";

export type Values = { [Name in FieldName]?: string | undefined };

/** A form as the visitor finds it on arrival. */
export interface Arrival {
  /** Identifies the page and its query. It is the same in both languages. */
  page: string;
  topic: string;
  sourcePage: string;
  /** A message that the site wrote from the visitor's answers on `sourcePage`. */
  prepared?: string | undefined;
}

/** An unsent message. It follows the visitor from one form to the next. */
export interface Draft {
  values: Values;
  topic: string;
  sourcePage: string;
  /** Where it was last edited. */
  page: string;
  /** The last arrival that added a prepared message to it. */
  preparedAt?: Arrival | undefined;
}

/** Pages with the general form. As a source, they say nothing about what led there. */
const generalPages = ["/", "/contact"];

/** Both texts, unless one holds the other. */
function join(first: string, second: string): string {
  if (first.includes(second)) return first;
  return second.includes(first) ? second : `${first.trimEnd()}\n\n${second}`;
}

function withPrepared(written: string, { page, sourcePage, prepared }: Arrival, earlier?: Arrival): string {
  if (!prepared || !written) return written || prepared || "";
  // The same answers in the other language, or revised answers.
  if (earlier?.prepared && earlier.sourcePage === sourcePage && written.includes(earlier.prepared))
    return written.replace(earlier.prepared, () => prepared);
  // The visitor has edited this very message.
  return earlier?.page === page ? written : join(written, prepared);
}

/**
 * What the form should hold. No text is dropped, whether it comes from the draft, the page or `typed`,
 * which is what the visitor entered before the script arrived.
 */
export function resumeDraft(draft: Draft | undefined, arrival: Arrival, typed: Values = {}): Draft {
  const written = draft?.values.message ?? "";
  const message = typed.message ? join(written, typed.message) : withPrepared(written, arrival, draft?.preparedAt);
  const samePage = draft?.page === arrival.page;
  return {
    values: { ...draft?.values, ...typed, message },
    topic: draft && (samePage || arrival.topic === "general") ? draft.topic : arrival.topic,
    sourcePage:
      draft && (samePage || generalPages.includes(arrival.sourcePage)) ? draft.sourcePage : arrival.sourcePage,
    page: arrival.page,
    preparedAt: arrival.prepared ? arrival : draft?.preparedAt,
  };
}

/** A link that names no source, such as the header's Contact, takes its source and topic from the page it was on. */
export function withReferrer(arrival: Arrival, referrerPath: string | undefined, topicIds: string[]): Arrival {
  if (!referrerPath || !generalPages.includes(arrival.sourcePage)) return arrival;
  const sourcePage = referrerPath.replace(/^\/no(\/|$)/, "/");
  const named = topicIds.find((id) => sourcePage.endsWith(`/${id}`));
  return { ...arrival, sourcePage, topic: arrival.topic === "general" ? (named ?? "general") : arrival.topic };
}
