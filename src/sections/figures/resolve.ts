import { allProven, type Extras, type SectionContext, type Written } from "../context";

interface Figures extends Omit<Written<"figures">, "items">, Extras {
  items: { value: string; label: string; text?: string | undefined }[];
}

export function resolveFigures(figures: Written<"figures">, { route, content }: SectionContext): Figures | undefined {
  if (!figures.items && route.kind === "case")
    return route.entry.results && { ...figures, items: route.entry.results, evidence: route.entry.evidence };
  const items = figures.items ?? content.company.figures;
  return items && { ...figures, items, evidence: allProven(items) };
}
