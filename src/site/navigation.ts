import { stringsIn } from "../i18n/strings";
import type { Navigation } from "../schema/resolved";
import { type OutlineRoute, pathOf } from "./routes";
import { listedRoutes, type Site } from "./site";

export interface MenuItem {
  path: string;
  label: string;
}

type Items = NonNullable<Navigation["header"]>;

/** A link to a page, under that page's own name. */
export function menuItem(site: Site, path: string): MenuItem {
  const route = site.routes.get(path.replace(/[?#].*/, ""));
  return { path, label: route?.kind === "guide" ? route.entry.name : (route?.entry.title ?? path) };
}

function itemsOf(site: Site, items: Items): MenuItem[] {
  return items.flatMap((item) =>
    "all" in item
      ? site[item.all].map((entry) => menuItem(site, pathOf(item.all, entry)))
      : { ...menuItem(site, item.href), ...(item.label && { label: item.label }) },
  );
}

/** For a menu that `navigation.yaml` leaves out: the pages that stand right under the home page, services first. */
function topPages(site: Site): Items {
  const isTop = ({ kind, parent }: OutlineRoute): boolean => !parent && !["home", "contact", "document"].includes(kind);
  return listedRoutes(site)
    .filter(isTop)
    .sort((a, b) => Number(b.kind === "services") - Number(a.kind === "services"))
    .map(({ path }) => ({ href: path }));
}

export const headerMenu = (site: Site): MenuItem[] =>
  itemsOf(site, site.navigation.header ?? topPages(site).slice(0, 4));

export const legalMenu = (site: Site): MenuItem[] => itemsOf(site, site.navigation.legal ?? [{ all: "documents" }]);

export const startingPoints = (site: Site): MenuItem[] =>
  itemsOf(site, site.navigation.startingPoints ?? [...topPages(site).slice(0, 5), { href: "/contact" }]);

export function footerMenus(site: Site): { title: string; items: MenuItem[] }[] {
  const { nav, footer } = stringsIn(site.language);
  const groups = site.navigation.footer ?? [
    { title: nav.services(), items: [{ all: "services" }, { all: "solutions" }] },
    { title: footer.company(), items: [...topPages(site), { href: "/contact" }] },
  ];
  return groups
    .map(({ title, items }) => ({ title, items: itemsOf(site, items) }))
    .filter(({ items }) => items.length > 0);
}
