import type { ReactElement } from "react";
import type { PageContext } from "../pages/page-context";
import { LongText } from "../pages/parts/long-text";
import type { Route } from "../site/routes";
import { Band, type Tone } from "../ui/band";
import { elementOf } from "./components";
import type { Section } from "./resolvers";

interface Part {
  section: Section;
  element: ReactElement;
}

/** One stripe of the page: a section, or neighbours that share a row or a table of contents. */
interface Stripe {
  first: Section;
  parts: Part[];
  tone: Tone;
}

const layoutOf = (section: Section): string | undefined => ("layout" in section ? section.layout : undefined);

/** A stripe that names no tone differs from the one before it. */
function toneOf(section: Section, before: Tone | undefined): Tone {
  if (section.type === "hero") return "dark";
  return section.tone ?? (before === "plain" ? "tint" : "plain");
}

function stripesOf(parts: Part[]): Stripe[] {
  const stripes: Stripe[] = [];
  for (const part of parts) {
    const [last, layout] = [stripes.at(-1), layoutOf(part.section)];
    const hasRoom = layout === "chapter" || (layout === "half" && last?.parts.length === 1);
    if (last && hasRoom && layoutOf(last.first) === layout) last.parts.push(part);
    else stripes.push({ first: part.section, parts: [part], tone: toneOf(part.section, last?.tone) });
  }
  return stripes;
}

function StripeBand({ first, parts, tone }: Stripe): ReactElement {
  const layout = layoutOf(first);
  const each = parts.map(({ section, element }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: sections need no id, and never move
    <section key={index} id={section.id} className="print:mb-8">
      {element}
    </section>
  ));
  if (layout === "chapter") {
    const headings = parts.flatMap(({ section }) =>
      section.id && "title" in section && section.title ? { id: section.id, title: section.title } : [],
    );
    return (
      <LongText headings={headings} tone={tone} className="grid max-w-[50rem] gap-14 print:block">
        {each}
      </LongText>
    );
  }
  if (parts.length > 1)
    return (
      <Band tone={tone} layout="halves">
        {each}
      </Band>
    );
  const only = <>{parts[0]?.element}</>;
  // A hero draws its own band, as its map runs to the edge.
  if (first.type === "hero") return only;
  return (
    <Band id={first.id} tone={tone}>
      {only}
    </Band>
  );
}

/** A page's sections, in the order written. The build has given every page a hero. */
export async function sectionPage(context: PageContext & { route: Route }, sections: Section[]): Promise<ReactElement> {
  const shown = sections.filter(({ endsAt }) => !context.site.hasPassed(endsAt));
  const mainHero = shown.find(({ type }) => type === "hero");
  const parts = await Promise.all(
    shown.map(async (section, index) => ({
      section,
      element: await elementOf(section.type, {
        ...context,
        section,
        isFirst: index === 0,
        holdsH1: section === mainHero,
      }),
    })),
  );
  return (
    <>
      {/* The header lies over the top of the page, and only a hero leaves room for it. */}
      {shown[0] !== mainHero && <div className="h-header print:hidden" />}
      {stripesOf(parts).map((stripe, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: sections need no id, and never move
        <StripeBand key={index} {...stripe} />
      ))}
    </>
  );
}
