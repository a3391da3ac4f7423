import type { Language } from "../../src/i18n/languages";
import { collectionSchemas } from "../../src/schema/entries";
import type { Content, Entries } from "../../src/schema/resolved";
import { routesOf, sectionsOf } from "../../src/site/routes";
import { checkEmbargoedFiles, checkLinks, unreachablePages } from "./check-links";
import { definitionOf, placementsOf } from "./definitions";
import { shapeAt, shapeOf } from "./formats/shape";
import { isFile } from "./links";
import { passagesIn } from "./passages";
import type { Problem } from "./problems";
import { instantOf } from "./publication";
import type { ResolvedEntry } from "./resolve";
import { sectionResolver } from "./sections";
import { mapSite } from "./site-map";
import { firmSlugOf } from "./slug";

/** Articles newest first; the rest by `order`. */
function inOrder({ source: { value: a } }: ResolvedEntry, { source: { value: b } }: ResolvedEntry): number {
  return "date" in a ? instantOf(b.date) - instantOf(a.date) : Number(a.order) - Number(b.order);
}

function entriesOf(resolved: ResolvedEntry[]): Entries {
  const inGroup = (name: string): ResolvedEntry["entry"][] =>
    resolved
      .filter(({ source }) => source.group === name)
      .sort(inOrder)
      .map(({ entry }) => entry);
  const pages = inGroup("pages");
  const [company] = inGroup("company");
  const names = pages.map(({ id }) => String(id));
  const placements = placementsOf(names, firmSlugOf(String(company?.name)), (name) => inGroup(name).length > 0);
  return {
    company,
    navigation: inGroup("navigation")[0] ?? {},
    categories: inGroup("categories")[0] ?? {},
    pages: Object.fromEntries(pages.filter(({ id }) => String(id) in placements).map((page) => [page.id, page])),
    placements,
    ...Object.fromEntries(Object.keys(collectionSchemas).map((name) => [name, inGroup(name)])),
  } as unknown as Entries;
}

const isSound = ({ source, problems }: ResolvedEntry): boolean =>
  !source.broken && problems.every(({ isWarning }) => isWarning);

/** Puts into each page all that it shows. A section may read another page's as written, so all are resolved before any is replaced. */
function resolveSections(entries: Entries, language: Language): void {
  const resolve = sectionResolver(entries, language);
  const pages = routesOf(entries).filter(sectionsOf);
  for (const [index, sections] of pages.map(resolve).entries()) Object.assign(pages[index]?.entry ?? {}, { sections });
}

function passagesOn({ source, entry }: ResolvedEntry): string[] {
  const shape = shapeOf(source.schema);
  if (entry.interview) return passagesIn(entry.interview, shapeAt(shape, "interview"));
  const sections = (entry.sections ?? []) as { words?: (string | undefined)[] }[];
  return [...passagesIn(entry, shape), ...sections.flatMap(({ words = [] }) => words.flatMap((text) => text ?? []))];
}

interface Options {
  language: Language;
  today: string;
  files: Set<string>;
  showsDrafts: boolean;
}

interface Assembled extends Omit<Content, "media" | "formats"> {
  /** By path. */
  passages: Map<string | undefined, string[]>;
}

/** The site in one language, made of the entries that are shown. Adds the mistakes of all of them to `problems`. */
export function assemble(
  all: ResolvedEntry[],
  shown: ResolvedEntry[],
  options: Options,
  problems: Problem[],
): Assembled {
  const { language, today, files, showsDrafts } = options;
  const before = entriesOf(shown);
  // A section may show any other entry, so none is resolved while one of those has a mistake.
  const resolve = shown.every(isSound) ? sectionResolver(before, language) : undefined;
  const { pages, redirects, ...siteMap } = mapSite(all, entriesOf(all), files, (page, route) =>
    isSound(page) ? resolve?.(route) : undefined,
  );

  const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  const ids = {
    offerings: idsOf([...before.services, ...before.solutions]),
    people: idsOf(before.people),
    categories: Object.keys(before.categories),
  };
  const lists = all.flatMap(({ source: { group, id } }) => (group === "pages" && definitionOf(id).lists ? id : []));
  const waiting = lists.flatMap((id) => (before.placements[id] ? [] : definitionOf(id).path));
  const targets = { pages: new Map(pages), files, ids, waiting };
  for (const [from, to] of redirects) targets.pages.set(from, pages.get(to) ?? { firstDay: today, anchors: undefined });
  // With drafts shown, a list of nothing but drafts is there, and so are the links to it.
  for (const [path, page] of pages)
    if (lists.some((id) => before.placements[id]?.path === path)) targets.pages.set(path, { ...page, firstDay: today });

  problems.push(...siteMap.problems, ...checkEmbargoedFiles(all, today, files));
  // A path can hold the firm's name, so nothing can be said of where a field leads while the company file is broken.
  const knowsPaths = all.some(({ source }) => source.group === "company" && !source.broken);
  for (const page of all) {
    const links = page.links.filter(({ isRemovable }) => knowsPaths || !isRemovable);
    problems.push(...page.problems, ...checkLinks(page, links, targets));
  }

  // Again, since the check of links has taken out what leads nowhere.
  const entries = entriesOf(shown);
  if (resolve) {
    resolveSections(entries, language);
    problems.push(...unreachablePages(shown, entries, language));
  }
  const isLive = (path: string): boolean => showsDrafts || (pages.get(path)?.firstDay ?? today) === today;
  const linked = shown.flatMap(({ links }) => links.map(({ target }) => target));
  return {
    ...entries,
    year: Number(today.slice(0, 4)),
    redirects: Object.fromEntries([...redirects].filter(([, to]) => isLive(to))),
    files: [...new Set(linked.filter((href) => isFile(href, files)))],
    passages: new Map(resolve ? shown.map((page) => [page.path, passagesOn(page)]) : []),
  };
}
