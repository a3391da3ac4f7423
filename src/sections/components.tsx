import type { ComponentType, ReactElement } from "react";
import type { PageContext } from "../pages/page-context";
import type { Route } from "../site/routes";
import type { Section, SectionOf } from "./resolvers";

export interface SectionProps<Type extends Section["type"]> extends PageContext {
  route: Route;
  section: SectionOf<Type>;
  isFirst: boolean;
  /** True for the first hero, as a page has one `h1`. */
  holdsH1: boolean;
}

/** The Worker's table of sections. A request loads only those of its page. */
const components: { [Type in Section["type"]]: () => Promise<ComponentType<SectionProps<Type>>> } = {
  action: async () => (await import("./action/component")).Action,
  diagram: async () => (await import("./diagram/component")).Diagram,
  downloads: async () => (await import("./downloads/component")).Downloads,
  figures: async () => (await import("./figures/component")).Figures,
  form: async () => (await import("./form/component")).Form,
  hero: async () => (await import("./hero/component")).Hero,
  list: async () => (await import("./list/component")).List,
  logos: async () => (await import("./logos/component")).Logos,
  newsletter: async () => (await import("./newsletter/component")).Newsletter,
  points: async () => (await import("./points/component")).Points,
  prices: async () => (await import("./prices/component")).Prices,
  questions: async () => (await import("./questions/component")).Questions,
  quotes: async () => (await import("./quotes/component")).Quotes,
  safeguards: async () => (await import("./safeguards/component")).Safeguards,
  "supplier-facts": async () => (await import("./supplier-facts/component")).SupplierFacts,
  support: async () => (await import("./support/component")).Support,
  table: async () => (await import("./table/component")).Table,
  tags: async () => (await import("./tags/component")).TagList,
  team: async () => (await import("./team/component")).Team,
  text: async () => (await import("./text/component")).Text,
};

export async function elementOf<Type extends Section["type"]>(
  type: Type,
  props: SectionProps<Type>,
): Promise<ReactElement> {
  const Component: ComponentType<SectionProps<Type>> = await components[type]();
  return <Component {...props} />;
}
