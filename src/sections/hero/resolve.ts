import type { EntryOf } from "../../schema/resolved";
import type { SectionContext, Written } from "../context";

export interface ResolvedHero extends Written<"hero"> {
  title: string;
}

function factsOf(study: EntryOf<"cases">, { t, format }: SectionContext): NonNullable<ResolvedHero["facts"]> {
  const budget = study.budgetMillionUsd;
  return [
    { label: t.cases.client(), value: study.client },
    { label: t.cases.industry(), value: study.industry },
    { label: t.cases.duration(), value: t.cases.months({ count: study.months }) },
    { label: t.cases.teamSize(), value: t.cases.people({ count: study.teamSize }) },
    ...(budget ? [{ label: t.cases.budget(), value: t.cases.millions({ amount: format.number(budget) }) }] : []),
  ];
}

export function resolveHero(hero: Written<"hero">, context: SectionContext): ResolvedHero {
  const { route } = context;
  const { entry } = route;
  return {
    ...hero,
    title: hero.title ?? entry.title,
    lead: hero.lead ?? (hero.title ? undefined : ("subtitle" in entry && entry.subtitle) || entry.summary),
    image: hero.image ?? ("image" in entry ? entry.image : undefined),
    facts: hero.facts ?? (route.kind === "case" ? factsOf(route.entry, context) : undefined),
    // A Sample mark in the hero reads as a mark on the whole page, so only a case study gets one.
    evidence: route.kind === "case" ? route.entry.evidence : undefined,
  };
}
