import { featureTables } from "../../src/features/schemas";
import { toolsIn } from "../../src/i18n/language-provider";
import type { Language } from "../../src/i18n/languages";
import type { Button, Entries, SectionPage, WrittenSection } from "../../src/schema/resolved";
import { resolveSection, type Section } from "../../src/sections/resolvers";
import { sectionSchema } from "../../src/sections/schemas";
import { linkTo } from "../../src/site/navigation";
import { briefOf, type Route, routesOf, sectionsOf } from "../../src/site/routes";
import { shapeOf } from "./formats/shape";
import { passagesIn } from "./passages";

/** A page's sections as its file has them, with a hero if it has none, and a Markdown file's text after the hero. */
function writtenOn(route: Route | undefined): WrittenSection[] {
  // The route's type already speaks of resolved sections, which is true only after `resolveSections`.
  const sections = (route && (sectionsOf(route) as unknown as WrittenSection[])) ?? [];
  const { body, law } = (route?.entry ?? {}) as Partial<SectionPage>;
  const hasHero = sections.some(({ type }) => type === "hero");
  const all: WrittenSection[] = hasHero ? sections : [{ type: "hero", style: "compact" }, ...sections];
  return body ? all.toSpliced(all[0]?.type === "hero" ? 1 : 0, 0, { type: "text", style: "plain", body, law }) : all;
}

/** A copy in which `fill` has replaced each button, however deep it lies. */
function withButtons<Value>(value: Value, fill: (button: Button) => Button, key = ""): Value {
  if (Array.isArray(value)) return value.map((item) => withButtons(item, fill, key)) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (["buttons", "button", "link"].includes(key)) return fill(value as unknown as Button) as Value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, withButtons(inner, fill, name)]),
  ) as Value;
}

/** Gives a function that resolves a page's sections against this content, so that the page holds all that it shows. */
export function sectionResolver(content: Entries, language: Language): (route: Route) => Section[] {
  const tools = toolsIn(language);
  const routes = new Map(routesOf(content).map((route) => [route.path, route]));
  const names = { routes: new Map([...routes].map(([path, route]) => [path, briefOf(route)])) };
  const site = {
    ...tools,
    content,
    routes,
    sectionsAt: (path: string) => writtenOn(routes.get(path)),
    tableAt: (path: string) => featureTables(routes.get(path), tools),
  };
  return (route) => {
    // Every button gets a label, and one that asks for contact leads to the nearest form.
    const fill = ({ href, label = linkTo(names, href).label, ...button }: Button): Button => ({
      ...button,
      label,
      href: href === "/contact" || href === "/#contact" ? route.contactHref : href,
    });
    return writtenOn(route).flatMap((written, index) => {
      const context = { ...site, route, number: index + 1 };
      const section: Section | undefined = resolveSection(withButtons(written, fill), context);
      if (!section) return [];
      const own = section.answers ? [] : passagesIn(written, shapeOf(sectionSchema));
      // A table of contents needs an id to lead to.
      const isChapter = "layout" in section && section.layout === "chapter";
      const id = section.id ?? (isChapter ? `section-${index + 1}` : undefined);
      return { ...section, id, words: [...own, ...(section.words ?? [])] } as Section;
    });
  };
}

/** The ids that a link can rely on. A section with `endsAt` has none, as it may vanish between two builds. */
export const anchorsIn = (sections: Section[]): string[] =>
  sections.flatMap(({ id, anchors = [], endsAt }) => (endsAt ? [] : [...(id ? [id] : []), ...anchors]));
