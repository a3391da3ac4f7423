import type { Language } from "../../../i18n/languages";
import type { BuiltSite } from "../../../schema/resolved";
import { plainText } from "../../../site/page-text";
import { type Route, routesOf, sectionsOf } from "../../../site/routes";

/** What a search can find: a page, or one of its answers. */
export interface SearchDocument {
  /** Its path, with a fragment for an answer. */
  id: string;
  title: string;
  keywords: string;
  /** Also shown when no passage holds a word of the query. */
  summary: string;
  passages: string[];
  /** Multiplies its score. */
  weight: number;
}

// Most who search are buyers, so a service outranks the vacancies, cases and policies that share its words.
const weights: Partial<Record<Route["kind"], number>> = {
  service: 1.5,
  solution: 1.5,
  case: 0.8,
  document: 0.7,
  interview: 0.6,
  job: 0.4,
};

// An answer's title is a whole question, so it matches many words that it is not about.
const answerWeight = 0.7;

const answersOn = (route: Route): SearchDocument[] =>
  (sectionsOf(route) ?? [])
    .flatMap(({ answers = [] }) => answers)
    .map(({ id, question, answer }) => {
      const passages = plainText(answer.html).split("\n");
      const summary = passages[0] ?? "";
      return { id: `${route.path}#${id}`, title: question, keywords: "", summary, passages, weight: answerWeight };
    });

export function documentsOf(site: BuiltSite, language: Language): SearchDocument[] {
  const routes = routesOf(site.content[language]).filter((route) => !route.unlisted);
  const pages = routes.map((route) => {
    const { title, summary } = route.entry;
    const cveIds = (route.kind === "article" && route.entry.advisory?.cve) || [];
    const keywords = [route.entry.keywords ?? "", ...cveIds].join(", ");
    const passages = site.passagesAt(route.path, language);
    return { id: route.path, title, keywords, summary, passages, weight: weights[route.kind] ?? 1 };
  });
  // An answer that the home page shares with another page is found on the other.
  const answers = routes.toSorted((a, b) => Number(b.kind === "home") - Number(a.kind === "home")).flatMap(answersOn);
  return [...pages, ...new Map(answers.map((answer) => [answer.title + answer.summary, answer])).values()];
}
