import type {
  CollectionName,
  Entries,
  EntryOf,
  Interview,
  Page,
  PageName,
  Placement,
  Testimonial,
  TextPage,
} from "../schema/resolved";

type Subject =
  | { [Name in PageName]: { kind: Name; entry: Page<Name> } }[PageName]
  | { kind: "text"; entry: TextPage }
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

type Paged = Exclude<CollectionName, "people">;

const folders: Record<Paged, string> = {
  services: "/services",
  solutions: "/security-solutions",
  cases: "/case-studies",
  articles: "/news",
  jobs: "/careers",
  testimonials: "/testimonials",
  documents: "",
  guides: "/compliance",
};

export const pathOf = (collection: Paged, { id }: { id: string }): string => `${folders[collection]}/${id}`;

/** Every page of the site. Routing, sitemap, hreflang, search and the tests all read this table. */
export function routesOf(content: Entries): Route[] {
  const pages = Object.entries(content.placements).map(
    ([name, placement]) => ({ entry: content.pages[name as PageName], ...placement }) as Route,
  );
  const each = (kind: Route["kind"], collection: Paged, parent?: string): Route[] =>
    content[collection].map((entry) => ({ kind, entry, path: pathOf(collection, entry), parent }) as Route);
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
    ...pages,
    ...each("service", "services", "/services"),
    ...each("solution", "solutions", "/services"),
    ...each("case", "cases", "/cases"),
    ...interviews,
    ...each("article", "articles", "/news"),
    ...each("job", "jobs", "/careers"),
    ...closedJobs,
    ...each("guide", "guides", "/compliance"),
    ...each("document", "documents"),
  ];
}
