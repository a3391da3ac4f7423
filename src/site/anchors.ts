import type { PageDefinition } from "../schema/page-definition";
import type { Entries } from "../schema/resolved";
import { questionGroupsOf } from "./questions";
import type { Route } from "./routes";

const numbered = (name: string, items: unknown[]): string[] => items.map((_, index) => `${name}-${index + 1}`);

const fixedAnchors: Partial<Record<Route["kind"], string[]>> = {
  service: ["contact"],
  solution: ["contact"],
  job: ["contact"],
  guide: ["status", "covered", "asked", "first-steps", "help"],
};

/** The ids in a page's layout that content may link to. The build refuses a link to any other, except an entry's own headings. */
export function anchorsOf(content: Entries, route: Route, definition?: PageDefinition): string[] {
  switch (route.kind) {
    case "home": {
      // Not #careers: it goes when the last job closes, and a link to it would stop that night's build.
      const { about, team, cases, testimonials, news, faq } = route.entry;
      const shown = {
        about,
        team: team && content.people[0],
        cases: cases && content.cases[0],
        testimonials: testimonials && content.testimonials[0],
        news: news && content.articles[0],
        faq,
      };
      return ["services", ...Object.entries(shown).flatMap(([id, isShown]) => (isShown ? id : [])), "contact"];
    }
    case "services":
      return [...content.services.map(({ id }) => id), ...(content.solutions.length > 0 ? ["solutions"] : [])];
    case "faq":
      return questionGroupsOf(content.pages.home, route.entry).flatMap(({ id, name, items }) => [
        id,
        ...numbered(name, items),
      ]);
    case "sample-report":
      return [...numbered("finding", route.entry.findings.items), "checklist"];
    case "supplier-facts":
      return [...Object.keys(route.entry.groups), "contact"];
    default:
      return fixedAnchors[route.kind] ?? definition?.anchors ?? [];
  }
}
