import { stringsIn } from "../i18n/strings";
import type { Navigation } from "../schema/resolved";
import { pathOnly } from "./paths";
import { type OutlineRoute, pathOf } from "./routes";
import { listedRoutes, type Site } from "./site";

export interface Link {
  href: string;
  label: string;
}

type Menu = NonNullable<Navigation["header"]>;

/** A link to a page, under that page's own name. */
export function linkTo(site: Site, href: string): Link {
  const route = site.routes.get(pathOnly(href));
  return { href, label: route?.kind === "guide" ? route.entry.name : (route?.entry.title ?? href) };
}

function linksOf(site: Site, items: Menu): Link[] {
  return items.flatMap((item) =>
    "all" in item
      ? site[item.all].map((entry) => linkTo(site, pathOf(item.all, entry)))
      : { ...linkTo(site, item.href), ...(item.label && { label: item.label }) },
  );
}

/** For a menu that `navigation.yaml` leaves out: the pages directly below the home page, services first. */
function topPages(site: Site): Menu {
  const isTop = ({ kind, parent }: OutlineRoute): boolean => !parent && !["home", "contact", "document"].includes(kind);
  return listedRoutes(site)
    .filter(isTop)
    .sort((a, b) => Number(b.kind === "services") - Number(a.kind === "services"))
    .map(({ path }) => ({ href: path }));
}

export const headerMenu = (site: Site): Link[] => linksOf(site, site.navigation.header ?? topPages(site).slice(0, 4));

export const legalMenu = (site: Site): Link[] => linksOf(site, site.navigation.legal ?? [{ all: "documents" }]);

export const startingPoints = (site: Site): Link[] =>
  linksOf(site, site.navigation.startingPoints ?? [...topPages(site).slice(0, 5), { href: "/contact" }]);

export function footerMenus(site: Site): { title: string; items: Link[] }[] {
  const { nav, footer } = stringsIn(site.language);
  const groups = site.navigation.footer ?? [
    { title: nav.services(), items: [{ all: "services" }, { all: "solutions" }] },
    { title: footer.company(), items: [...topPages(site), { href: "/contact" }] },
  ];
  return groups
    .map(({ title, items }) => ({ title, items: linksOf(site, items) }))
    .filter(({ items }) => items.length > 0);
}
