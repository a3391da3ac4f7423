import type {
  CollectionName,
  Entries,
  Interview,
  PageName,
  Placement,
  Publication,
  SectionPage,
} from "../schema/resolved";
import { contactPath } from "./paths";

type KindAndEntry =
  | { [Name in PageName]: { kind: Name; entry: NonNullable<Entries["pages"][Name]> } }[PageName]
  | { kind: "page"; entry: SectionPage }
  | { kind: "service"; entry: Entries["services"][number] }
  | { kind: "solution"; entry: Entries["solutions"][number] }
  | { kind: "case"; entry: Entries["cases"][number] }
  | { kind: "article"; entry: Entries["articles"][number] }
  | { kind: "job"; entry: Entries["jobs"][number] }
  | { kind: "document"; entry: Entries["documents"][number] }
  | { kind: "guide"; entry: Entries["guides"][number] }
  | { kind: "interview"; entry: Interview; speaker: Entries["testimonials"][number] };

type Placed = Placement & KindAndEntry;

export type Route = Placed & {
  /** What an enquiry from the page is about. */
  topic?: string | undefined;
  /** Where Contact leads: to the page's own form, or else to the contact page, with this page and its topic. */
  contactHref: string;
};
export type RouteOf<Kind extends Route["kind"]> = Extract<Route, { kind: Kind }>;

/** What any page may know of another: enough for a link, a breadcrumb or the sitemap. */
export interface RouteBrief extends Placement {
  kind: Route["kind"];
  entry: Publication & { title: string; summary: string; evidence?: boolean | undefined };
  /** Its name in a menu, if that is not its title. */
  label?: string | undefined;
}

/** Each collection whose entries have pages. */
export const collections = {
  services: { kind: "service", folder: "/services", parent: "/services" },
  solutions: { kind: "solution", folder: "/security-solutions", parent: "/services" },
  cases: { kind: "case", folder: "/case-studies", parent: "/cases" },
  testimonials: { kind: "interview", folder: "/testimonials", parent: "/testimonials" },
  articles: { kind: "article", folder: "/news", parent: "/news" },
  jobs: { kind: "job", folder: "/careers", parent: "/careers" },
  guides: { kind: "guide", folder: "/compliance", parent: "/compliance" },
  documents: { kind: "document", folder: "", parent: undefined },
} as const satisfies Record<Exclude<CollectionName, "people">, object>;

export const pathOf = (collection: keyof typeof collections, { id }: { id: string }): string =>
  `${collections[collection].folder}/${id}`;

/** A typed page has none. A legal document's field `sections` holds its numbered chapters, which are not these. */
export const sectionsOf = (route: KindAndEntry): SectionPage["sections"] | undefined =>
  route.kind !== "document" && "sections" in route.entry ? route.entry.sections : undefined;

export const formOf = (route: KindAndEntry) => sectionsOf(route)?.find((section) => section.type === "form");

/** The service or solution that a page is about. */
function offeringOf(route: Placed, { categories }: Entries): string | undefined {
  if (route.kind === "service" || route.kind === "solution") return route.entry.id;
  if (route.kind === "case") return route.entry.offerings?.[0];
  if (route.kind === "interview") return route.speaker.offerings?.[0];
  if (route.kind === "article") return categories[route.entry.category ?? ""]?.topic;
  return "topic" in route.entry ? route.entry.topic : undefined;
}

/** A page with a form and no service is its own topic. The home page, the contact page and a case study take any enquiry. */
function withTopic(route: Placed, content: Entries): Route {
  const [form, offering] = [formOf(route), offeringOf(route, content)];
  const isOwnTopic = form && !["home", "contact", "case"].includes(route.kind);
  return {
    ...route,
    topic: offering ?? (isOwnTopic ? route.entry.id : undefined),
    contactHref: form?.id === "contact" ? "#contact" : contactPath({ topic: offering, from: route.path }),
  };
}

/** Every page of the content. Only the build has all that this needs. */
export function routesOf(content: Entries): Route[] {
  const pages = Object.entries(content.placements).map(([name, placement]) => ({
    entry: content.pages[name as PageName],
    ...placement,
  }));
  const entries = (Object.keys(collections) as (keyof typeof collections)[]).flatMap((collection) =>
    content[collection].flatMap((entry) => {
      const { kind, parent } = collections[collection];
      const place = { kind, parent, path: pathOf(collection, entry) };
      if (collection !== "testimonials") return { ...place, entry };
      // An interview is published with its testimonial.
      const { interview, id, draft, updated, onlyIn, evidence } = entry as Entries["testimonials"][number];
      return interview
        ? { ...place, entry: { ...interview, id, draft, updated, onlyIn, evidence }, speaker: entry }
        : [];
    }),
  );
  return ([...pages, ...entries] as Placed[])
    .map((route) => ("unlisted" in route.entry && route.entry.unlisted ? { ...route, unlisted: true as const } : route))
    .map((route) => withTopic(route, content));
}

export function briefOf(route: Route): RouteBrief {
  const { kind, path, parent, reads, serves, unlisted, attaches, searches, entry } = route;
  const { title, summary, draft, onlyIn, closesAt } = entry;
  const placement = { path, parent, reads, serves, unlisted, attaches, searches };
  const updated = entry.updated ?? (route.kind === "article" ? route.entry.date : undefined);
  const evidence = "evidence" in entry ? entry.evidence : undefined;
  const label = route.kind === "guide" ? route.entry.name : undefined;
  return { kind, ...placement, label, entry: { title, summary, draft, onlyIn, closesAt, updated, evidence } };
}
