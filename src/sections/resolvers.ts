import type { WrittenSection } from "../schema/resolved";
import { resolveAction } from "./action/resolve";
import type { Extras, SectionContext } from "./context";
import { resolveFigures } from "./figures/resolve";
import { resolveForm } from "./form/resolve";
import { resolveHero } from "./hero/resolve";
import { resolveList } from "./list/resolve";
import { resolveNewsletter } from "./newsletter/resolve";
import { resolveQuestions } from "./questions/resolve";
import { resolveQuotes } from "./quotes/resolve";
import { resolveSupplierFacts } from "./supplier-facts/resolve";
import { resolveSupport } from "./support/resolve";
import { resolveTable } from "./table/resolve";
import { resolveTags } from "./tags/resolve";
import { resolveTeam } from "./team/resolve";

/** Gives a section all that it shows from other files, or nothing if it has nothing to show. Only the build calls this. */
export function resolveSection(section: WrittenSection, context: SectionContext) {
  switch (section.type) {
    case "action":
      return resolveAction(section, context);
    case "figures":
      return resolveFigures(section, context);
    case "form":
      return resolveForm(section, context);
    case "hero":
      return resolveHero(section, context);
    case "list":
      return resolveList(section, context);
    case "newsletter":
      return resolveNewsletter(section, context);
    case "questions":
      return resolveQuestions(section, context);
    case "quotes":
      return resolveQuotes(section, context);
    case "supplier-facts":
      return resolveSupplierFacts(section, context);
    case "support":
      return resolveSupport(section, context);
    case "table":
      return resolveTable(section, context);
    case "tags":
      return resolveTags(section, context);
    case "team":
      return resolveTeam(section, context);
    default:
      return section;
  }
}

/** A section as its page's private file holds it. */
export type Section = NonNullable<ReturnType<typeof resolveSection>> & Extras;
export type SectionOf<Type extends Section["type"]> = Extract<Section, { type: Type }>;

declare module "../schema/resolved" {
  interface Branded {
    sections: Section[];
  }
}
