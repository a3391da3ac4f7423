import type { EntryOf } from "../../schema/resolved";
import { allProven, type Extras, type SectionContext, type Written } from "../context";

interface Team extends Written<"team">, Extras {
  items: EntryOf<"people">[];
}

export function resolveTeam(team: Written<"team">, { content: { people } }: SectionContext): Team | undefined {
  const items = team.people?.flatMap((id) => people.filter((person) => person.id === id)) ?? people;
  const words = items.flatMap(({ name, role, bio, certificates = [] }) => [name, role, bio, ...certificates]);
  return items.length > 0 ? { ...team, items, words, evidence: allProven(items) } : undefined;
}
