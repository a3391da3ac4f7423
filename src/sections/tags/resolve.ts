import type { SectionContext, Written } from "../context";

interface Tags extends Written<"tags"> {
  items: string[];
}

export function resolveTags(tags: Written<"tags">, { route: { entry } }: SectionContext): Tags | undefined {
  const items = tags.items ?? ("technologies" in entry ? entry.technologies : undefined);
  return items && { ...tags, items };
}
