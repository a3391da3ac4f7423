import type { CollectionName, Entries } from "../../src/content/schema/resolved";
import { splitPath, toCanonicalPath } from "../../src/site/paths";
import { pathOf, routesOf } from "../../src/site/routes";
import { fieldsIn } from "./fields-in";
import { bodyFields } from "./formats/markdown";
import { linkMistake, type Target } from "./links";
import { namedEntries } from "./named-entries";
import type { Problem } from "./problems";
import type { Source } from "./read";
import type { Resolved } from "./resolve";

// The mistakes that no single file shows.

const problemIn = (source: Source, field: string, message: string): Problem => ({
  ...source.locate(field),
  field,
  message,
});

/** Paths that the Worker answers before it looks for a page. */
const reserved = /^\/(no|nb|en|api|assets|media|desk|cdn-cgi)(\/|$)/;

const hasLayout = new Set(["pages", "services", "solutions", "cases", "guides"]);

/** Every page by its path, drafts too, and the entries whose path is taken. */
export function pagesOf(all: Resolved[], entries: Entries): { pages: Map<string, Resolved>; problems: Problem[] } {
  const byEntry = new Map(all.map((resolved) => [resolved.entry as unknown, resolved]));
  const routes = routesOf(entries).map((route) => ({
    path: route.path,
    page: byEntry.get(route.kind === "interview" ? route.speaker : route.entry),
  }));
  const unread = all
    .filter(({ source }) => source.broken && source.group === "testimonials")
    .map((page) => ({ path: pathOf("testimonials", page.source), page }));

  const pages = new Map<string, Resolved>();
  const problems: Problem[] = [];
  for (const { path, page } of [...routes, ...unread]) {
    if (!page) continue;
    const other = pages.get(path) ?? page;
    if (other !== page || reserved.test(path)) {
      const { source } = page.source.group === "pages" ? other : page;
      problems.push(problemIn(source, "", `the site already uses ${path}. Give the file another name`));
    }
    pages.set(path, page);
  }
  return { pages, problems };
}

/** From each earlier path to the present one. */
export function redirectsOf(all: Resolved[], pages: Map<string, Resolved>, problems: Problem[]): Map<string, string> {
  const paths = new Map([...pages].map(([path, page]) => [page, path]));
  const redirects = new Map<string, string>();
  for (const page of all) {
    for (const [index, written] of ((page.source.value.redirectFrom ?? []) as string[]).entries()) {
      const from = splitPath(toCanonicalPath(written ?? "")).path;
      const to = paths.get(page);
      const refuse = (message: string): number =>
        problems.push(problemIn(page.source, `redirectFrom.${index}`, message));
      if (!written) continue;
      if (!to) refuse("this entry has no page to redirect to. Delete the field");
      else if (pages.has(from) || reserved.test(from))
        refuse(`the site still uses ${from}. Delete that page, or this line`);
      else if ((redirects.get(from) ?? to) !== to) refuse(`${from} already leads to ${redirects.get(from)}. Keep one`);
      else redirects.set(from, to);
    }
  }
  return redirects;
}

export function checkLinks(
  all: Resolved[],
  pages: Map<string, Resolved>,
  redirects: Map<string, string>,
  files: Set<string>,
): Problem[] {
  const targets = new Map<string, Target>();
  for (const [path, { source, firstDay, anchors }] of pages) {
    const hasBody = fieldsIn(source.value).some(({ field }) => field === `${bodyFields[source.group]}.markdown`);
    const isKnown = (hasBody || !source.broken) && !hasLayout.has(source.group);
    targets.set(path, { firstDay, anchors: isKnown ? anchors : undefined });
  }
  for (const [from, to] of redirects) targets.set(from, targets.get(to) as Target);

  const paths = new Map([...pages].map(([path, page]) => [page, path]));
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
