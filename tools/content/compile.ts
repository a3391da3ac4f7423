import type { z } from "zod";
import { fieldRules } from "../../src/enquiries/fields";
import { formatsIn } from "../../src/i18n/formats";
import { type Language, languages, perLanguage } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";
import { collectionSchemas } from "../../src/schema/entries";
import type { Content, Entries, Passage } from "../../src/schema/resolved";
import { type Identity, readIdentity } from "../pictures/identity";
import { checkPublicSizes } from "./attachments";
import { checkEntries } from "./check-entries";
import { checkEmbargoedFiles, checkLinks } from "./check-links";
import { placementsOf } from "./definitions";
import { fieldsIn } from "./fields-in";
import { isFile, listFiles } from "./links";
import { placeholdersOf } from "./placeholders";
import { ContentError, type Problem } from "./problems";
import { firstDayOf, instantOf, osloDate } from "./publication";
import { outsideDrafts, readContent, type Source } from "./read";
import { type Resolved, resolveEntry } from "./resolve";
import { mapSite } from "./site-map";
import { firmSlugOf } from "./slug";

type Compiled = Omit<Content, "media">;

interface Options {
  root: string;
  now?: Date;
  /** A build passes over a draft's mistakes, so that a half-written one stops no deploy. */
  drafts: "ignore" | "check" | "show";
  /** Writes the pictures and attachments of the entries that are shown to `public`. */
  publishes?: boolean;
}

type Result = Record<Language, Compiled> & {
  sources: Source[];
  identity: Identity;
  warnings: Problem[];
  /** By entry. */
  passages: Map<object, Passage[]>;
};

/** The other files at the top of `src/content` are settings, with no words or links to resolve. */
const resolvedGroups = [...Object.keys(collectionSchemas), "pages", "company", "navigation", "categories", "redirects"];

/** Articles newest first; the rest by `order`. */
function inOrder({ source: { value: a } }: Resolved, { source: { value: b } }: Resolved): number {
  return "date" in a ? instantOf(b.date) - instantOf(a.date) : Number(a.order) - Number(b.order);
}

function entriesOf(resolved: Resolved[]): Entries {
  const inGroup = (name: string): Resolved["entry"][] =>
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

function formatsOf(entries: Entries, language: Language): Content["formats"] {
  const { date, month, number } = formatsIn(language);
  const limits = Object.values(fieldRules).map(({ limit }) => limit);
  const values = new Set([...fieldsIn(entries).map(({ value }) => value), ...limits]);
  const formats: Content["formats"] = {};
  for (const value of values) {
    if (typeof value === "number") formats[value] = number(value);
    else if (typeof value === "string" && /^\d{4}-\d\d(-\d\d)?$/.test(value))
      formats[value] = value.length > 7 ? date(value) : month(value);
  }
  return formats;
}

/** The site in one language, made of the entries that are shown. Adds the mistakes of all of them to `problems`. */
function assemble(
  all: Resolved[],
  shown: Resolved[],
  { today, files, showsDrafts }: { today: string; files: Set<string>; showsDrafts: boolean },
  problems: Problem[],
): Omit<Compiled, "formats"> {
  const { pages, redirects, ...siteMap } = mapSite(all, entriesOf(all), files);
  const { services, solutions, people, categories } = entriesOf(shown);
  const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  const ids = {
    offerings: idsOf([...services, ...solutions]),
    people: idsOf(people),
    categories: Object.keys(categories),
  };
  const targets = { pages: new Map(pages), files, ids };
  for (const [from, to] of redirects) targets.pages.set(from, pages.get(to) ?? { firstDay: today, anchors: undefined });

  problems.push(...siteMap.problems, ...checkEmbargoedFiles(all, today, files));
  // A path can hold the firm's name, so nothing can be said of where a field leads while the company file is broken.
  const knowsPaths = all.some(({ source }) => source.group === "company" && !source.broken);
  for (const page of all) {
    const links = page.links.filter(({ isRemovable }) => knowsPaths || !isRemovable);
    problems.push(...page.problems, ...checkLinks(page, links, targets));
  }

  const isLive = (path: string): boolean => showsDrafts || (pages.get(path)?.firstDay ?? today) === today;
  const linked = shown.flatMap(({ links }) => links.map(({ target }) => target));
  return {
    // Again, since the check of links has taken out what leads nowhere.
    ...entriesOf(shown),
    year: Number(today.slice(0, 4)),
    redirects: Object.fromEntries([...redirects].filter(([, to]) => isLive(to))),
    files: [...new Set(linked.filter((href) => isFile(href, files)))],
  };
}

/** All of `src/content`, in each language. Throws a `ContentError` that lists every mistake. */
export async function compileContent({ root, drafts, now = new Date(), publishes = false }: Options): Promise<Result> {
  const { sources, problems } = readContent(root);
  const company = sources.find(({ group }) => group === "company");
  const identity = await readIdentity(root, sources, problems);
  const context = {
    root,
    now,
    today: osloDate(now),
    showsDrafts: drafts === "show",
    palette: identity.palette,
    files: listFiles(root),
    people: sources.filter(({ group, value }) => group === "people" && !value.draft),
    placeholders: perLanguage((language) =>
      company && !company.broken ? placeholdersOf(company.value as z.output<typeof companySchema>, language) : {},
    ),
  };
  const isShown = (source: Source): boolean => context.showsDrafts || firstDayOf(source, now) === context.today;
  problems.push(...checkEntries(sources, now), ...checkPublicSizes(root, context.files));

  const compiled = {} as Record<Language, Compiled>;
  const passages: Result["passages"] = new Map();
  for (const language of languages) {
    const all = await Promise.all(
      sources
        .filter(({ group }) => resolvedGroups.includes(group))
        .map((source) => resolveEntry(source, { ...context, language, publishes: publishes && isShown(source) })),
    );
    const shown = all.filter(({ source }) => isShown(source));
    const site = assemble(all, shown, context, problems);
    compiled[language] = { ...site, formats: formatsOf(entriesOf(shown), language) };
    for (const page of shown) passages.set(page.entry, page.passages);
  }

  const listed = drafts === "ignore" ? outsideDrafts(problems, sources) : problems;
  if (listed.some(({ isWarning }) => !isWarning)) throw new ContentError(listed);
  return { ...compiled, sources, identity, warnings: listed, passages };
}
