import { splitPath, toCanonicalPath } from "../../src/site/paths";
import { languagePrefix, type Redirects, redirectKey, reservedPath, wildcards } from "../../src/site/redirects";
import { canonicalLink, type Destinations, linkMistake } from "./links";
import { type Problem, problemIn } from "./problems";
import type { ResolvedEntry } from "./resolve";

/** Where someone who shortens an entry's URL ends up. */
const folderRedirects = { "/case-studies": "/cases", "/security-solutions": "/services#solutions" };

/** Such as `(.*)`, `:id(\d+)` and `[slug]`. A real path may have these signs too, so the rule stands, with a warning. */
const foreignPattern = /^[^?]*([\\[{]|[/(]\.[*+]|:\w+[(+]|\$$)/;
const readAsText = "has signs that are read as plain text. Only * and :name match any text, as in /:year/:month/:slug";

const namesIn = (url: string): string[] => (url.match(wildcards) ?? []).map((name) => name.toLowerCase());
const beforeWildcards = (url: string): string => url.split(wildcards)[0] ?? "";
const withoutLanguage = (url: string): string => url.replace(languagePrefix, "").replace(/^(?=$|[?#])/, "/");

function keyOf(typed: string): string {
  const [path = "", ...query] = typed.split("?");
  const parameters = new URLSearchParams(query.join("?"));
  parameters.sort();
  // `redirectKey` would take a last `*` for a sentence's punctuation.
  const star = /\/?\*(?=\/?$)/.exec(path)?.[0] ?? "";
  return (redirectKey(path) + star).replace("//", "/") + (parameters.size > 0 ? `?${parameters}` : "");
}

/** A language that the target names stays, unless the old URL has it too, and so hands it on by itself. */
function targetOf(typed: string, from: string, files: Set<string>): string {
  const prefix = languagePrefix.exec(typed)?.[0] ?? "";
  const isHandedOn = splitPath(toCanonicalPath(prefix)).language === splitPath(toCanonicalPath(from)).language;
  const rest = namesIn(typed).length > 0 ? withoutLanguage(typed) : canonicalLink(typed, files);
  const keeps = prefix && !(isHandedOn && languagePrefix.test(from));
  return keeps ? prefix.toLowerCase() + rest.replace(/^\/(?=$|[?#])/, "") : rest;
}

function patternMistake(from: string, to: string, { pages, files }: Destinations): string | undefined {
  const names = namesIn(from);
  if (from.includes("?")) return "has both a query and * or :name. Give each such URL a line of its own";
  if (new Set(names).size < names.length) return "may have * once, and each :name once";
  const unknown = namesIn(to).find((name) => !names.includes(name));
  if (unknown) return `leads to ${unknown}, which the old path does not have. Choose from ${names.join(", ")}`;
  if (namesIn(to).length === 0) return undefined;

  const start = beforeWildcards(to);
  if (!to.startsWith("/")) return /^https:\/\/[^/]+\//.test(start) ? undefined : "may have * or :name only in its path";
  if (to.includes("*") && start.startsWith(beforeWildcards(from)))
    return `would match ${to} too, and lead on without end. Start the old path with its folder, as in /blog/*`;
  const leadsSomewhere = [...pages.keys(), ...files].some((path) => path.startsWith(start));
  return leadsSomewhere ? undefined : `leads to ${to}, but no page or file starts with ${start}`;
}

function mistakeIn(from: string, to: string, firstDay: string, site: Destinations): string | undefined {
  if (site.pages.has(from) || reservedPath.test(from) || site.files.has(from))
    return `the site still uses ${from}. Delete that page, or this line`;
  const isPattern = namesIn(from).length > 0;
  if (isPattern && (namesIn(to).length > 0 || patternMistake(from, to, site))) return patternMistake(from, to, site);
  const [path, query] = from.split("?");
  const target = new URL(to, "https://site.invalid");
  const matchesTarget = [...new URLSearchParams(query)].every(([name, value]) => target.searchParams.has(name, value));
  if (query && to.startsWith("/") && target.pathname === path && matchesTarget) return "leads to itself. Delete it";
  return linkMistake(to, { path: "/", firstDay }, site);
}

/** The earlier URLs that an entry names, or that `redirects.yaml` does. */
function movesIn(page: ResolvedEntry): { field: string; from: string; to: string | undefined }[] {
  const { group, value } = page.source;
  if (group === "redirects") return Object.entries(value).map(([from, to]) => ({ field: from, from, to: String(to) }));
  const earlier = (value.redirectFrom ?? []) as (string | undefined)[];
  return earlier.flatMap((from, index) => (from ? { field: `redirectFrom.${index}`, from, to: page.path } : []));
}

/** The table of redirects, in the order written. Adds its mistakes to `problems`. */
export function redirectsOf(all: ResolvedEntry[], site: Destinations, problems: Problem[]): Map<string, string> {
  const redirects = new Map<string, string>();
  for (const page of all) {
    for (const move of movesIn(page)) {
      const from = keyOf(move.from);
      const to = move.to ? targetOf(move.to, move.from, site.files) : "";
      const taken = redirects.get(from) ?? to;
      const mistake =
        (!to && "this entry has no page to redirect to. Delete the field") ||
        (!URL.canParse(to, "https://site.invalid") && `leads to "${to}", which no browser can open`) ||
        (withoutLanguage(taken) !== withoutLanguage(to) && `${from} already leads to ${taken}. Keep one`) ||
        mistakeIn(from, withoutLanguage(to), page.firstDay, site);
      if (mistake) problems.push(problemIn(page.source, move.field, mistake));
      else redirects.set(from, taken);
      if (foreignPattern.test(move.from))
        problems.push({ ...problemIn(page.source, move.field, readAsText), isWarning: true });
    }
  }
  for (const [folder, list] of Object.entries(folderRedirects))
    if (site.pages.has(list.replace(/#.*/, "")) && !redirects.has(folder)) redirects.set(folder, list);
  return redirects;
}

/** The names of the parameters that old URLs have. Only a request with one of them can be such a URL. */
export const oldParametersOf = (redirects: Redirects): string[] => [
  ...new Set(Object.keys(redirects).flatMap((from) => [...new URLSearchParams(from.split("?")[1]).keys()])),
];
