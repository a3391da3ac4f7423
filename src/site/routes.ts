import type { CollectionName, Entries, PageName, Placement, TextPage } from "../schema/resolved";
import type { Linkable, Outline } from "./outline";

/** The whole content, or its outline. */
type Listing = Pick<Outline, CollectionName | "pages" | "placements">;

type KindAndEntry<From extends Listing> =
  | { [Name in PageName]: { kind: Name; entry: NonNullable<From["pages"][Name]> } }[PageName]
  | { kind: "text"; entry: From extends Entries ? TextPage : Linkable }
  | { kind: "service"; entry: From["services"][number] }
  | { kind: "solution"; entry: From["solutions"][number] }
  | { kind: "case"; entry: From["cases"][number] }
  | { kind: "article"; entry: From["articles"][number] }
  | { kind: "job"; entry: From["jobs"][number] }
  | { kind: "document"; entry: From["documents"][number] }
  | { kind: "guide"; entry: From["guides"][number] }
  | {
      kind: "interview";
      entry: NonNullable<From["testimonials"][number]["interview"]>;
      speaker: From["testimonials"][number];
    };

export type Route<From extends Listing = Entries> = Placement & KindAndEntry<From>;
/** A route whose entry has only the outline's fields. */
export type OutlineRoute = Route<Outline>;
export type RouteOf<Kind extends Route["kind"]> = Extract<Route, { kind: Kind }>;

type CollectionWithPages = Exclude<CollectionName, "people">;

const folders: Record<CollectionWithPages, string> = {
  services: "/services",
  solutions: "/security-solutions",
  cases: "/case-studies",
  articles: "/news",
  jobs: "/careers",
  testimonials: "/testimonials",
  documents: "",
  guides: "/compliance",
};

export const pathOf = (collection: CollectionWithPages, { id }: { id: string }): string =>
  `${folders[collection]}/${id}`;

/** Every page of the content. Routing, sitemap, hreflang, search and the tests all read this table. */
export function routesOf<From extends Listing>(content: From): Route<From>[] {
  const pages = Object.entries(content.placements).map(([name, placement]) => ({
    entry: content.pages[name as PageName],
    ...placement,
  }));
  const each = (kind: Route["kind"], collection: CollectionWithPages, parent?: string): object[] =>
    content[collection].map((entry) => ({
      kind,
      entry,
      path: pathOf(collection, entry),
      parent,
      ...("closed" in entry && { unlisted: true }),
    }));
  const interviews = content.testimonials
    .filter(({ interview }) => interview)
    .map((speaker) => ({
      kind: "interview",
      entry: speaker.interview,
      speaker,
      path: pathOf("testimonials", speaker),
      parent: "/testimonials",
    }));

  return [
    ...pages,
    ...each("service", "services", "/services"),
    ...each("solution", "solutions", "/services"),
    ...each("case", "cases", "/cases"),
    ...interviews,
    ...each("article", "articles", "/news"),
    ...each("job", "jobs", "/careers"),
    ...each("guide", "guides", "/compliance"),
    ...each("document", "documents"),
  ] as Route<From>[];
}
