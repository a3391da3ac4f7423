import type { Language } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import type { Navigation } from "../schema/resolved";
import { pathOnly } from "./paths";
import { collections, type RouteBrief } from "./routes";

export interface Link {
  href: string;
  label: string;
}

/** The part of a site that its menus are made from. */
interface Menus {
  language: Language;
  navigation: Navigation;
  routes: ReadonlyMap<string, RouteBrief>;
}

type Menu = NonNullable<Navigation["header"]>;

export const listedRoutes = ({ routes }: Menus): RouteBrief[] =>
  [...routes.values()].filter((route) => !route.unlisted);

/** A link to a page, under that page's own name. */
export function linkTo({ routes }: Pick<Menus, "routes">, href: string): Link {
  const route = routes.get(pathOnly(href));
  return { href, label: route?.label ?? route?.entry.title ?? href };
}

function linksOf(site: Menus, items: Menu): Link[] {
  return items.flatMap((item) => {
    if ("all" in item)
      return listedRoutes(site).flatMap(({ kind, path }) =>
        kind === collections[item.all].kind ? linkTo(site, path) : [],
      );
    const route = site.routes.get(pathOnly(item.href));
    // The search page is always unlisted, but an owner may still put it in a menu.
    if (route?.unlisted && !route.searches) return [];
    return { ...linkTo(site, item.href), ...(item.label && { label: item.label }) };
  });
}

/** For a menu that `navigation.yaml` leaves out: the pages directly below the home page, services first. */
function topPages(site: Menus): Menu {
  return listedRoutes(site)
    .filter(({ kind, parent }) => !parent && !["home", "contact", "document"].includes(kind))
    .sort((a, b) => Number(b.path === "/services") - Number(a.path === "/services"))
    .map(({ path }) => ({ href: path }));
}

export const headerMenu = (site: Menus): Link[] => linksOf(site, site.navigation.header ?? topPages(site).slice(0, 4));

export const legalMenu = (site: Menus): Link[] => linksOf(site, site.navigation.legal ?? [{ all: "documents" }]);

export const startingPoints = (site: Menus): Link[] =>
  linksOf(site, site.navigation.startingPoints ?? [...topPages(site).slice(0, 5), { href: "/contact" }]);

export function footerMenus(site: Menus): { title: string; items: Link[] }[] {
  const { nav, footer } = stringsIn(site.language);
  const groups = site.navigation.footer ?? [
    { title: nav.services(), items: [{ all: "services" }, { all: "solutions" }] },
    { title: footer.company(), items: [...topPages(site), { href: "/contact" }] },
  ];
  return groups
    .map(({ title, items }) => ({ title, items: linksOf(site, items) }))
    .filter(({ items }) => items.length > 0);
}
