import type { Language } from "../../../i18n/languages";
import type { BuiltSite, Entries } from "../../../schema/resolved";
import { addressLine } from "../../../site/address";
import { plainText } from "../../../site/page-text";
import { questionGroupsOf } from "../../../site/questions";
import { type Route, routesOf } from "../../../site/routes";

/** What a search can find: a page, or one answer of the FAQ. */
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

function answersOf(entries: Entries, route: Route): SearchDocument[] {
  return questionGroupsOf(entries.pages.home, entries.pages.faq).flatMap(({ name, items }) =>
    items.map(({ question, answer }, index) => {
      const passages = plainText(answer.html).split("\n");
      const id = `${route.path}#${name}-${index + 1}-answer`;
      return { id, title: question, keywords: "", summary: passages[0] ?? "", passages, weight: answerWeight };
    }),
  );
}

/** What a page says: its own words, and those that it shows from other files. The FAQ's answers are found by themselves. */
function passagesOn(route: Route, { company, testimonials }: Entries, { passagesOf }: BuiltSite): string[] {
  const wordsOf = (entry: object, fields = /./): string[] =>
    passagesOf(entry).flatMap(({ field, text }) => (fields.test(field) ? text : []));
  const own = wordsOf(route.entry);
  switch (route.kind) {
    case "home":
      return wordsOf(route.entry, /^(?!faq\.)/);
    case "faq":
      return [...wordsOf(route.entry, /^(?!groups\.)/), ...wordsOf(company, /^support\./)];
    case "contact":
      return [
        ...own,
        company.phone,
        ...wordsOf(company, /^support\.phoneHours/),
        company.email,
        addressLine(company.address),
      ];
    case "interview":
      return wordsOf(route.speaker, /^interview\./);
    case "testimonials":
      return [...own, ...testimonials.flatMap((testimonial) => wordsOf(testimonial, /^(?!interview\.)/))];
    case "supplier-facts":
      return [...own, company.legalName, company.organisationNumber, ...wordsOf(company, /^supplierFacts\./)];
    default:
      return own;
  }
}

function teamOn({ entry }: Route, { people }: Entries, { passagesOf }: BuiltSite): string[] {
  const team = "team" in entry && entry.team;
  const shown = team ? people.filter(({ id }) => team.people?.includes(id) ?? true) : [];
  return shown.flatMap((person) => passagesOf(person).map(({ text }) => text));
}

export function documentsOf(site: BuiltSite, language: Language): SearchDocument[] {
  const entries = site.content[language];
  return routesOf(entries)
    .filter((route) => !route.unlisted)
    .flatMap((route) => {
      const { title, summary } = route.entry;
      const cveIds = (route.kind === "article" && route.entry.advisory?.cve) || [];
      const keywords = [route.entry.keywords, ...cveIds].join(", ");
      const passages = [...passagesOn(route, entries, site), ...teamOn(route, entries, site)];
      const page = { id: route.path, title, keywords, summary, passages, weight: weights[route.kind] ?? 1 };
      return route.kind === "faq" ? [page, ...answersOf(entries, route)] : [page];
    });
}
