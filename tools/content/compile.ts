import type { z } from "zod";
import { fieldRules } from "../../src/enquiries/fields";
import { formatsIn } from "../../src/i18n/formats";
import { type Language, languages, perLanguage } from "../../src/i18n/languages";
import type { companySchema } from "../../src/schema/company";
import { collectionSchemas } from "../../src/schema/entries";
import type { Content, Entries } from "../../src/schema/resolved";
import { type Identity, readIdentity } from "../pictures/identity";
import { assemble } from "./assemble";
import { checkPublicSizes } from "./attachments";
import { checkEntries } from "./check-entries";
import { gallery } from "./examples";
import { fieldsIn } from "./fields-in";
import { publicFilesIn } from "./links";
import { placeholdersOf } from "./placeholders";
import { ContentError, type Problem } from "./problems";
import { firstDayOf, osloDate } from "./publication";
import { outsideDrafts, readContent, type Source } from "./read";
import { resolveEntry } from "./resolve";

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
  /** For the search, by path. */
  passages: Record<Language, Map<string | undefined, string[]>>;
};

/** The other files at the top of `src/content` are settings, with no words or links to resolve. */
const resolvedGroups = [...Object.keys(collectionSchemas), "pages", "company", "navigation", "categories", "redirects"];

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

/** All of `src/content`, in each language. Throws a `ContentError` that lists every mistake. */
export async function compileContent({ root, drafts, now = new Date(), publishes = false }: Options): Promise<Result> {
  const { sources, problems } = readContent(root);
  const company = sources.find(({ group }) => group === "company");
  const identity = await readIdentity(root, sources, problems);
  const context = {
    root,
    now,
    languages: company?.languages ?? languages,
    today: osloDate(now),
    showsDrafts: drafts === "show",
    palette: identity.palette,
    files: publicFilesIn(root),
    people: sources.filter(({ group, value }) => group === "people" && !value.draft),
    placeholders: perLanguage((language) =>
      company && !company.broken ? placeholdersOf(company.value as z.output<typeof companySchema>, language) : {},
    ),
  };
  const isShown = (source: Source): boolean => context.showsDrafts || firstDayOf(source, now) === context.today;
  problems.push(...checkEntries(sources, now), ...checkPublicSizes(root, context.files));

  const compiled = {} as Record<Language, Compiled>;
  const passages = {} as Result["passages"];
  for (const language of context.languages) {
    const all = await Promise.all(
      [...sources, ...(context.showsDrafts ? [gallery()] : [])]
        .filter(({ group }) => resolvedGroups.includes(group))
        .map((source) => resolveEntry(source, { ...context, language, publishes: publishes && isShown(source) })),
    );
    const shown = all.filter(({ source }) => isShown(source));
    const { passages: words, ...site } = assemble(all, shown, { ...context, language }, problems);
    compiled[language] = { ...site, formats: formatsOf(site, language) };
    passages[language] = words;
    // On a site in one language, both languages get its content, so that no code needs a special case.
    for (const other of languages) {
      compiled[other] ??= compiled[language];
      passages[other] ??= words;
    }
  }

  const reported = drafts === "ignore" ? outsideDrafts(problems, sources) : problems;
  if (reported.some(({ isWarning }) => !isWarning)) throw new ContentError(reported);
  return { ...compiled, sources, identity, warnings: reported, passages };
}
