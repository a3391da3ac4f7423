import { existsSync } from "node:fs";
import type { Language } from "../../src/i18n/languages";
import type { Referable } from "../../src/schema/blocks";
import type { Entries } from "../../src/schema/resolved";
import { footerMenus, headerMenu, legalMenu } from "../../src/site/navigation";
import { pathOnly } from "../../src/site/paths";
import { briefOf, routesOf } from "../../src/site/routes";
import { inProject } from "../paths";
import { fieldsIn } from "./fields-in";
import { type Destinations, type Link, linkMistake, publicFileOf, splitLink } from "./links";
import { type Problem, problemIn } from "./problems";
import type { ResolvedEntry } from "./resolve";

interface Targets extends Destinations {
  ids: Record<Referable, string[]>;
  /** The paths of the list pages that wait for their first entry. */
  waiting: string[];
}

const nouns: Record<Referable, string> = {
  offerings: "no service or solution",
  people: "nobody in src/content/people",
  categories: "no category in src/content/categories.yaml",
};

/** The fields in which `/#contact` means the nearest form: an item of the footer, and a section's button. */
const leadsToNearestForm = /^(footer\..*|sections\..*\.(buttons\.\d+|button|link))\.href$/;

/** A copy without these fields. A section whose last item is gone is left out too. */
function without(value: unknown, gone: Set<string>, path: string[] = []): unknown {
  if (gone.has(path.join("."))) return undefined;
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value)
    .map(([key, inner]) => [key, without(inner, gone, [...path, key])] as const)
    .filter(([, inner]) => inner !== undefined);
  if (Array.isArray(value)) return kept.map(([, item]) => item);
  const fields = Object.fromEntries(kept);
  return Array.isArray(fields.items) && fields.items.length === 0 ? undefined : fields;
}

function mistakeIn(
  { target, to }: Link,
  { path = "/", firstDay }: ResolvedEntry,
  targets: Targets,
): string | undefined {
  if (!to) return linkMistake(target, { path, firstDay }, targets);
  const ids = targets.ids[to];
  const advice = ids.length > 0 ? `Choose from ${ids.join(", ")}` : "Delete the field";
  return ids.includes(target) ? undefined : `${target} is ${nouns[to]}. ${advice}`;
}

/**
 * Names each link that leads nowhere. A menu item, card, button or id that does is taken out of the entry, with only a
 * warning, so that deleting a file is enough to remove its page. One that waits for a first entry is taken out in silence.
 */
export function checkLinks(page: ResolvedEntry, links: Link[], targets: Targets): Problem[] {
  const gone = new Set<string>();
  const problems = links.flatMap((link): Problem[] => {
    const { target, to, isRemovable, ...place } = link;
    if (target === "/#contact" && leadsToNearestForm.test(place.field)) return [];
    const message = mistakeIn(link, page, targets);
    if (!message) return [];
    const { pathname, anchor } = splitLink(target);
    const there = targets.pages.get(pathname || (page.path ?? "/"));
    const waits = !to && (targets.waiting.includes(pathname) || there?.waiting?.includes(anchor));
    // A missing file or anchor, or a category that is not among the listed ones, is a typing mistake and no removal.
    const lacksAnchor = there && there.firstDay <= page.firstDay && !waits;
    const isTypo = to ? to === "categories" && targets.ids[to].length > 0 : lacksAnchor || /\.\w+$/.test(target);
    if (!isRemovable || isTypo) return [{ ...place, message }];
    gone.add(to ? place.field : place.field.replace(/\.\w+$/, ""));
    return waits ? [] : [{ ...place, message: `${message}. It is left out for now`, isWarning: true }];
  });
  if (gone.size > 0) page.entry = without(page.entry, gone) as ResolvedEntry["entry"];
  return problems;
}

/** Everything in `public` is published, so an advisory's attachment there would be out before the advisory. */
export function checkEmbargoedFiles(all: ResolvedEntry[], today: string, files: Set<string>): Problem[] {
  const origin = String(all.find(({ source }) => source.group === "company")?.entry.origin);
  const filesOf = ({ links }: ResolvedEntry): string[] =>
    links.flatMap(({ target }) => publicFileOf(target, origin, files) ?? []);
  const published = new Set(all.filter(({ firstDay }) => firstDay === today).flatMap(filesOf));
  return all.flatMap((page) => {
    const message = `would be published before ${page.source.file}, which links to it. Move it to src/content/files, or a picture to src/content/photos, and link to it by its name`;
    return filesOf(page).flatMap((name) => (published.has(name) ? [] : { file: `public${name}`, field: "", message }));
  });
}

/** A page that is meant to be found, and that no menu, list or text leads to. */
export function unreachablePages(shown: ResolvedEntry[], entries: Entries, language: Language): Problem[] {
  const routes = routesOf(entries);
  const site = {
    language,
    navigation: entries.navigation,
    routes: new Map(routes.map((route) => [route.path, briefOf(route)])),
  };
  const menus = [headerMenu(site), footerMenus(site), legalMenu(site)];
  const hrefsIn = (value: unknown): string[] =>
    fieldsIn(value).flatMap((found) => (found.field.endsWith("href") ? String(found.value) : []));
  const fromPages = shown.flatMap(({ entry, links, path }) =>
    [...hrefsIn(entry), ...links.map(({ target }) => target)].filter((href) => pathOnly(href) !== path),
  );
  // The header leads to these two, and every form to the third.
  const reached = new Set(["/", "/contact", "/privacy-policy", ...hrefsIn(menus), ...fromPages].map(pathOnly));
  const message = "nothing links to this page. Add it to a menu or a list";
  return shown.flatMap(({ source, path = "", entry }) => {
    const route = site.routes.get(path);
    if (!route || route.unlisted || entry.draft || reached.has(path)) return [];
    const list = `tools/starter/site/pages${route.parent}.yaml`;
    const lacksList = route.parent && !site.routes.has(route.parent) && existsSync(inProject(list));
    const mayBeUnlisted = "unlisted" in Object(source.schema).shape;
    const advice = lacksList ? `, such as a copy of ${list}` : mayBeUnlisted ? ", or write unlisted: true" : "";
    return { ...problemIn(source, "", message + advice), isWarning: true };
  });
}
