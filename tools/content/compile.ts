import type { z } from "zod";
import { fieldRules } from "../../src/enquiries/fields";
import { formatsIn } from "../../src/i18n/formats";
import { type Language, perLanguage } from "../../src/i18n/languages";
import { stringsIn } from "../../src/i18n/strings";
import type { companySchema } from "../../src/schema/company";
import { collectionSchemas } from "../../src/schema/entries";
import type { Content, Entries, Passage } from "../../src/schema/resolved";
import { type Identity, readIdentity } from "../pictures/identity";
import { inspectPicture, type MakePicture } from "../pictures/pictures";
import { publishAttachment } from "./attachments";
import { checkDates, checkEmbargoedFiles, checkLinks, checkRequired, checkTopics } from "./check-references";
import { type Destinations, dropDangling } from "./drop-dangling";
import { fieldsIn } from "./fields-in";
import { isFile, listFiles } from "./links";
import { placeholdersOf } from "./placeholders";
import { placementsOf } from "./placements";
import { ContentError, type Problem } from "./problems";
import { endOfDay, firstDayOf, osloDate } from "./publication";
import { outsideDrafts, readContent, type Source } from "./read";
import { type Resolved, resolveEntry, type Setting } from "./resolve";
import { mapSite } from "./site-map";
import { slugOf } from "./slug";

type Compiled = Omit<Content, "media">;

interface Options {
  root: string;
  now?: Date;
  /** A build passes over a draft's mistakes, so that a half-written one stops no deploy. */
  drafts: "ignore" | "check" | "show";
  /** Called only for the entries that are shown. */
  makePicture?: MakePicture;
}

/** Articles newest first; the rest by `order`. */
function inOrder({ entry: a }: Resolved, { entry: b }: Resolved): number {
  return "date" in a ? String(b.date).localeCompare(String(a.date)) : Number(a.order) - Number(b.order);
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
  const placements = placementsOf(names, slugOf(String(company?.name)), (name) => inGroup(name).length > 0);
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

function markAsDraft(entry: Resolved["entry"], language: Language): void {
  const field = "title" in entry ? "title" : "name";
  Object.assign(entry, { draft: true, [field]: `[${stringsIn(language).entry.draft()}] ${entry[field]}` });
}

interface Findings {
  problems: Problem[];
  /** By entry. */
  passages: Map<object, Passage[]>;
}

/** Adds to the findings, and gives a function to call once it is known that there are none. */
async function compileLanguage(
  sources: Source[],
  setting: Omit<Setting, "attach">,
  { now = new Date(), drafts, makePicture: writesFiles }: Options,
  { problems, passages }: Findings,
): Promise<() => Compiled> {
  const today = osloDate(now);
  const isShown = (source: Source): boolean => drafts === "show" || firstDayOf(source, today) === today;
  const all = await Promise.all(
    sources.map(async (source): Promise<Resolved> => {
      const makePicture = isShown(source) ? setting.makePicture : inspectPicture;
      const attach = isShown(source) && writesFiles ? publishAttachment : (): string => "";
      const resolved = {
        ...(await resolveEntry(source, { ...setting, makePicture, attach })),
        firstDay: firstDayOf(source, today),
      };
      if (resolved.firstDay > today) markAsDraft(resolved.entry, source.onlyIn ?? setting.language);
      if (source.value.closes) resolved.entry.closesAt = endOfDay(String(source.value.closes));
      return resolved;
    }),
  );

  const { pages, paths, redirects, ...siteMap } = mapSite(all, entriesOf(all), setting.files);
  const published = all.filter(({ firstDay }) => firstDay === today);
  const { services, solutions, people, categories } = entriesOf(all.filter(({ source }) => isShown(source)));
  const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
  const destinations: Destinations = {
    pages: new Map(pages),
    files: setting.files,
    ids: { offerings: idsOf([...services, ...solutions]), people: idsOf(people), categories: Object.keys(categories) },
  };
  for (const [from, to] of redirects)
    destinations.pages.set(from, pages.get(to) ?? { firstDay: today, anchors: undefined });
  problems.push(...siteMap.problems, ...checkTopics(all), ...checkRequired(published));
  problems.push(...checkEmbargoedFiles(all, today, setting.files));
  for (const page of all) {
    const path = paths.get(page) ?? "/";
    problems.push(...page.problems, ...checkDates(page));
    problems.push(...checkLinks(page, path, destinations));
    // A path can hold the firm's name, so without that name nothing can be said of where a field leads.
    if (setting.placeholders.en.firm) problems.push(...dropDangling(page, path, destinations));
    passages.set(page.entry, page.passages);
  }

  return () => {
    const shown = all.filter(({ source }) => isShown(source));
    const entries = entriesOf(shown);
    const links = shown.flatMap(({ links, pointers }) => [
      ...links.map(({ href }) => href),
      ...pointers.map(({ target }) => target),
    ]);
    return {
      ...entries,
      year: Number(today.slice(0, 4)),
      redirects: Object.fromEntries(
        [...redirects].filter(([, to]) => drafts === "show" || (pages.get(to)?.firstDay ?? today) === today),
      ),
      files: [...new Set(links.filter((href) => isFile(href, setting.files)))],
      formats: formatsOf(entries, setting.language),
    };
  };
}

/** All of `src/content`, in each language. Throws a `ContentError` that lists every mistake. */
export async function compileContent(
  options: Options,
): Promise<
  { sources: Source[]; identity: Identity; warnings: Problem[]; passages: Findings["passages"] } & Record<
    Language,
    Compiled
  >
> {
  const { root, drafts, makePicture = inspectPicture } = options;
  const { sources, problems } = await readContent(root);
  const single = (group: string): Source | undefined => sources.find((source) => source.group === group);
  const company = single("company");
  const identity = await readIdentity(root, String(company?.value.name), single("brand")?.value ?? {}, problems);
  const setting = {
    root,
    identity,
    makePicture,
    files: listFiles(root),
    people: sources.filter(({ group, value }) => group === "people" && !value.draft),
    placeholders: perLanguage((language) =>
      company && !company.broken ? placeholdersOf(company.value as z.output<typeof companySchema>, language) : {},
    ),
  };
  const entries = sources.filter(
    ({ group }) =>
      group in collectionSchemas || ["company", "pages", "navigation", "categories", "redirects"].includes(group),
  );
  const findings: Findings = { problems, passages: new Map() };
  const en = await compileLanguage(entries, { ...setting, language: "en" }, options, findings);
  const no = await compileLanguage(entries, { ...setting, language: "no" }, options, findings);

  const listed = drafts === "ignore" ? outsideDrafts(problems, sources) : problems;
  if (listed.some(({ isWarning }) => !isWarning)) throw new ContentError(listed);
  return { sources, identity, warnings: listed, passages: findings.passages, en: en(), no: no() };
}
