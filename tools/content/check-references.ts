import type { CollectionName } from "../../src/schema/resolved";
import { linkMistake, type Target } from "./links";
import { namedEntries } from "./named-entries";
import { type Problem, problemIn } from "./problems";
import type { Source } from "./read";
import type { Resolved } from "./resolve";
import type { SiteMap } from "./site-map";

export function checkLinks(all: Resolved[], { pages, paths, redirects }: SiteMap, files: Set<string>): Problem[] {
  const targets = new Map(pages);
  for (const [from, to] of redirects) targets.set(from, pages.get(to) as Target);
  return all.flatMap((page) =>
    page.links.flatMap(({ href, ...place }) => {
      const message = linkMistake(href, { path: paths.get(page) ?? "/", firstDay: page.firstDay }, targets, files);
      return message ? [{ ...place, message }] : [];
    }),
  );
}

/** Ids that a case, an enquiry or the code refers to. */
export function checkIds(all: Resolved[], today: string): Problem[] {
  const inGroups = (...groups: CollectionName[]): Source[] =>
    groups.flatMap((group) => all.map(({ source }) => source).filter((source) => source.group === group));
  const offerings = inGroups("services", "solutions").map(({ id }) => id);

  const unknownOfferings = inGroups("cases", "testimonials").flatMap((source) =>
    ((source.value.offerings ?? []) as string[]).flatMap((id, index) =>
      !id || offerings.includes(id)
        ? []
        : [
            problemIn(
              source,
              `offerings.${index}`,
              `${id} is no service or solution. Choose from ${offerings.join(", ")}`,
            ),
          ],
    ),
  );

  const takenTopics = inGroups("services", "solutions", "jobs")
    .filter(({ id }, index, topics) => id === "general" || topics.findIndex((other) => other.id === id) < index)
    .map((source) => problemIn(source, "", "another enquiry topic has this name. Give the file another"));

  const missing = Object.entries(namedEntries).flatMap(([name, reason]): Problem[] => {
    const found = all.find(({ source }) => `${source.group}/${source.id}` === name);
    if (found)
      return found.firstDay === today ? [] : [problemIn(found.source, "draft", `must be published: ${reason}`)];
    const message = `is missing, and ${reason}. Put it back under this file name; its title is free to change`;
    return [{ file: `src/content/${name}${name.startsWith("documents") ? ".en.md" : ".yaml"}`, field: "", message }];
  });

  return [...unknownOfferings, ...takenTopics, ...missing];
}

/** A later day that stands before the first one is a slip, most often in the year. */
export function checkDates({ source }: Resolved): Problem[] {
  const first = source.value.date ?? source.value.posted;
  return ["updated", "closes"]
    .filter((field) => first && source.value[field] && String(source.value[field]) < String(first))
    .map((field) => problemIn(source, field, `is before the day of publication, ${first}. Correct one of them`));
}
