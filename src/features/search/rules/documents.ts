import type { Entries } from "../../../schema/resolved";
import { passagesIn, passagesOf } from "../../../site/page-text";
import { questionGroupsOf } from "../../../site/questions";
import { type Route, routesOf } from "../../../site/routes";

/** What a search can find: a page, or one answer of the FAQ. */
export interface SearchDocument {
  /** Its path, with a fragment for an answer. */
  id: string;
  route: Route;
  title: string;
  keywords: string;
  /** Also shown when no passage holds a word of the query. */
  summary: string;
  passages: string[];
  /** Multiplies its score. */
  weight: number;
}

// Most who search are buyers, and a vacancy, a client's story or a policy shares its words with the service.
const weights: Partial<Record<Route["kind"], number>> = {
  service: 1.5,
  solution: 1.5,
  case: 0.8,
  document: 0.7,
  interview: 0.6,
  job: 0.4,
};

// A question is a long title, full of words that it is not about.
const answerWeight = 0.7;

function answersOf(entries: Entries, route: Route): SearchDocument[] {
  return questionGroupsOf(entries).flatMap(({ name, items }) =>
    items.map(({ question, answer }, index) => {
      const passages = passagesIn(answer);
      const id = `${route.path}#${name}-${index + 1}-answer`;
      return { id, route, title: question, keywords: "", summary: passages[0] ?? "", passages, weight: answerWeight };
    }),
  );
}

export function documentsOf(entries: Entries): SearchDocument[] {
  return routesOf(entries)
    .filter((route) => !route.unlisted)
    .flatMap((route) => {
      const { title, keywords, summary } = route.entry;
      const passages = passagesOf(entries, route);
      const page = { id: route.path, route, title, keywords, summary, passages, weight: weights[route.kind] ?? 1 };
      return route.kind === "faq" ? [page, ...answersOf(entries, route)] : [page];
    });
}
