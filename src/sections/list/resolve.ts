import type { EntryOf } from "../../schema/resolved";
import { pathOnly } from "../../site/paths";
import { collections, type Route } from "../../site/routes";
import { type Teaser, teaserOf } from "../../site/teasers";
import { allProven, type Extras, type SectionContext, type Written } from "../context";

export type ServiceCard = Omit<EntryOf<"services">, "sections"> & { href: string };
export type CaseCard = Omit<EntryOf<"cases">, "sections"> & { href: string };

interface List extends Omit<Written<"list">, "items">, Extras {
  style: NonNullable<Written<"list">["style"]>;
  items: Teaser[];
  /** In place of the items, for the style `details`. */
  services?: ServiceCard[];
  cases?: CaseCard[];
}

const usualStyles: Record<string, List["style"]> = {
  solutions: "links",
  related: "links",
  articles: "rows",
  jobs: "rows",
};

/** Whether a case study names a service or a solution among its `offerings`. */
const uses = (study: Route, offering: Route): boolean =>
  study.kind === "case" &&
  (offering.kind === "service" || offering.kind === "solution") &&
  study.entry.offerings.includes(offering.entry.id);

function namedTeasers({ items = [] }: Written<"list">, context: SectionContext): Teaser[] {
  return items.map(({ href, title, text, icon }) => {
    const route = context.routes.get(pathOnly(href));
    const page = route ? teaserOf(route, context) : { title: href, more: context.t.services.learnMore() };
    return { ...page, href, title: title ?? page.title, icon, ...(text && { text }) };
  });
}

/** A service's card leads to its block in the detailed list, where there is one. */
function viaDetails(teaser: Teaser, id: string, { route, sectionsAt, t }: SectionContext): Teaser {
  const hasDetails = (path: string): boolean =>
    sectionsAt(path).some((other) => other.type === "list" && other.of === "services" && other.style === "details");
  if (hasDetails(route.path))
    return { ...teaser, more: t.services.detailedPage(), aside: { href: `#${id}`, label: t.services.viewDetails() } };
  return hasDetails("/services") ? { ...teaser, href: `/services#${id}` } : teaser;
}

function detailsOf(routes: Route[]): Pick<List, "services" | "cases" | "anchors"> {
  const cardOf = <Entry extends { sections: unknown }>({ sections: _, ...card }: Entry, href: string) => ({
    ...card,
    href,
  });
  const services = routes.flatMap((route) => (route.kind === "service" ? cardOf(route.entry, route.path) : []));
  const cases = routes.flatMap((route) => (route.kind === "case" ? cardOf(route.entry, route.path) : []));
  return { services, cases, anchors: services.map(({ id }) => id) };
}

export function resolveList(list: Written<"list">, context: SectionContext): List | undefined {
  if (!list.of) return { ...list, style: list.style ?? "links", items: namedTeasers(list, context) };

  const kind =
    list.of === "related" ? undefined : collections[list.of === "interviews" ? "testimonials" : list.of].kind;
  const style = list.style ?? usualStyles[list.of] ?? "cards";
  const here = context.route;
  const routes = [...context.routes.values()]
    .filter((route) => !route.unlisted && route.path !== here.path)
    .filter((route) => (kind ? route.kind === kind : uses(route, here) || uses(here, route)))
    .slice(0, list.count);
  if (routes.length === 0) return undefined;

  const items = routes.map((route) => {
    const teaser = teaserOf(route, context);
    if (route.kind === "service" && style === "cards") return viaDetails(teaser, route.entry.id, context);
    return kind ? teaser : { ...teaser, icon: undefined };
  });
  const shown = { ...list, style, evidence: allProven(items) };
  if (style === "details") return { ...shown, items: [], ...detailsOf(routes) };
  return { ...shown, items, anchors: style === "archive" ? ["articles"] : [] };
}
