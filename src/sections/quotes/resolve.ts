import type { Speaker } from "../../schema/resolved";
import { allProven, type Extras, type SectionContext, type Written } from "../context";

interface Quotes extends Written<"quotes">, Extras {
  items: Speaker[];
}

export function resolveQuotes(quotes: Written<"quotes">, { content }: SectionContext): Quotes | undefined {
  const items = content.testimonials.slice(0, quotes.count).map(({ interview: _, ...speaker }) => speaker);
  if (items.length === 0) return undefined;
  // A teaser is not searched, so that the search leads to the page that has them in full.
  const words = (quotes.style === "details" ? items : []).flatMap(
    ({ name, role, company, industry, project, quote }) => [name, role, company, industry, project, quote],
  );
  return { ...quotes, items, words, evidence: allProven(items) };
}
