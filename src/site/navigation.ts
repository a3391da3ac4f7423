import { stringsIn } from "../i18n/strings";
import type { Route } from "./routes";
import type { Site } from "./site";

export interface MenuItem {
  path: string;
  label: string;
}

interface MenuGroup {
  title: string;
  items: MenuItem[];
}

/** The routes of these kinds, in the order given. A page that has gone takes its link with it. */
function routesOfKind(site: Site, kinds: readonly Route["kind"][]): Route[] {
  const routes = [...site.routes.values()];
  return kinds.flatMap((kind) => routes.filter((route) => route.kind === kind));
}

const mainKinds = ["services", "about", "cases", "testimonials", "news", "faq", "careers"] as const;

export function mainMenu(site: Site): MenuItem[] {
  const t = stringsIn(site.language);
  return routesOfKind(site, mainKinds).map(({ path, kind }) => ({
    path,
    label: t.nav[kind as (typeof mainKinds)[number]](),
  }));
}

export function menuOf(site: Site, ...kinds: Route["kind"][]): MenuItem[] {
  return routesOfKind(site, kinds).map((route) => ({
    path: route.path,
    label: route.kind === "guide" ? route.entry.name : route.entry.title,
  }));
}

export function footerMenus(site: Site): MenuGroup[] {
  const t = stringsIn(site.language);
  return [
    {
      title: t.footer.services(),
      items: [...menuOf(site, "service"), { path: "/services", label: t.footer.allServices() }],
    },
    { title: t.services.solutions(), items: menuOf(site, "solution") },
    {
      title: t.footer.guidance(),
      items: menuOf(site, "incident", "compliance", "guide", "compliance-check", "estimate", "sample-report", "faq"),
    },
    {
      title: t.footer.company(),
      items: [
        ...menuOf(
          site,
          "about",
          "firm",
          "cases",
          "testimonials",
          "news",
          "careers",
          "supplier-facts",
          "other-projects",
        ),
        { path: "/#contact", label: t.nav.contact() },
      ],
    },
  ];
}
