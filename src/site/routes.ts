import { clockParameters } from "../features/clock/rules/reporting-rules";
import { scopeParameters } from "../features/estimate/rules/scope";
import { checkParameters } from "../features/nis2-check/rules/nis2-terms";
import type { CollectionName, Entries, EntryOf, Interview, Page, PageName, Testimonial } from "../schema/resolved";
import { slugOf } from "./paths";
import type { QueryLimits } from "./query";

interface Placement {
  path: string;
  /** The page above this one, for breadcrumbs and the current mark. Home, when left out. */
  parent?: string;
  /** The query parameters that the page reads. Such a page is never cached. */
  reads?: QueryLimits;
  /** Left out of the sitemap, the search and search engines. */
  unlisted?: true;
}

type Subject =
  | { [Name in PageName]: { kind: Name; entry: Page<Name> } }[PageName]
  | { kind: "service"; entry: EntryOf<"services"> }
  | { kind: "solution"; entry: EntryOf<"solutions"> }
  | { kind: "case"; entry: EntryOf<"cases"> }
  | { kind: "article"; entry: EntryOf<"articles"> }
  | { kind: "job"; entry: EntryOf<"jobs"> }
  | { kind: "document"; entry: EntryOf<"documents"> }
  | { kind: "guide"; entry: EntryOf<"guides"> }
  | { kind: "interview"; entry: Interview; speaker: Testimonial };

export type Route = Placement & Subject;
export type RouteOf<Kind extends Route["kind"]> = Extract<Route, { kind: Kind }>;

const folders: Record<CollectionName, string> = {
  services: "/services",
  solutions: "/security-solutions",
  cases: "/case-studies",
  articles: "/news",
  jobs: "/careers",
  testimonials: "/testimonials",
  documents: "",
  guides: "/compliance",
};

export const pathOf = (collection: CollectionName, { id }: { id: string }): string => `${folders[collection]}/${id}`;

/** Every page of the site. Routing, navigation, sitemap, hreflang, search and the tests all read this table. */
export function routesOf(content: Entries): Route[] {
  const page = (kind: PageName, path: string, rest?: Omit<Placement, "path">): Route =>
    ({ kind, entry: content.pages[kind], path, ...rest }) as Route;
  const each = (kind: Route["kind"], collection: CollectionName, parent?: string): Route[] =>
    content[collection].map((entry) => ({ kind, entry, path: pathOf(collection, entry), parent }) as Route);
  // A list with nothing to list is no page.
  const listOf = (collection: CollectionName, route: Route): Route[] => (content[collection].length > 0 ? [route] : []);
  const closedJobs = content.closedJobs.map(
    (entry): Route => ({ kind: "job", entry, path: pathOf("jobs", entry), parent: "/careers", unlisted: true }),
  );
  const interviews = content.testimonials.flatMap((speaker): Route[] =>
    speaker.interview
      ? [
          {
            kind: "interview",
            entry: speaker.interview,
            speaker,
            path: pathOf("testimonials", speaker),
            parent: "/testimonials",
          },
        ]
      : [],
  );

  return [
    page("home", "/"),
    page("services", "/services"),
    ...each("service", "services", "/services"),
    ...each("solution", "solutions", "/services"),
    page("about", "/about"),
    page("firm", `/about-${slugOf(content.company.name)}`),
    ...listOf("cases", page("cases", "/cases")),
    ...each("case", "cases", "/cases"),
    ...listOf("testimonials", page("testimonials", "/testimonials")),
    ...interviews,
    page("news", "/news", { reads: { category: 60 } }),
    ...each("article", "articles", "/news"),
    page("faq", "/faq"),
    ...(content.jobs.length + closedJobs.length > 0 ? [page("careers", "/careers")] : []),
    ...each("job", "jobs", "/careers"),
    ...closedJobs,
    page("incident", "/incident", { reads: clockParameters }),
    page("compliance", "/compliance"),
    ...each("guide", "guides", "/compliance"),
    page("compliance-check", "/compliance/check", { parent: "/compliance", reads: checkParameters }),
    page("sample-report", "/sample-report"),
    page("estimate", "/estimate", { parent: "/services", reads: scopeParameters }),
    page("supplier-facts", "/supplier-facts"),
    page("trust", "/trust"),
    ...each("document", "documents"),
    page("other-projects", "/other-projects"),
    page("brand-assets", "/brand-assets"),
    page("contact", "/contact", { reads: { topic: 200, from: 200, ...checkParameters, ...scopeParameters } }),
    page("contact-sent", "/contact/sent", { parent: "/contact", reads: { reference: 20, job: 200 }, unlisted: true }),
    page("subscribed", "/subscribed", { parent: "/news", unlisted: true }),
    page("search", "/search", { reads: { q: 1000 }, unlisted: true }),
  ];
}
