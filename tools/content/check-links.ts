import type { Referable } from "../../src/schema/blocks";
import { type Destinations, type Link, linkMistake, publicFileOf } from "./links";
import type { Problem } from "./problems";
import type { Resolved } from "./resolve";

type Targets = Destinations & { ids: Record<Referable, string[]> };

const nouns: Record<Referable, string> = {
  offerings: "no service or solution",
  people: "nobody in src/content/people",
  categories: "no category in src/content/categories.yaml",
};

/** Without these fields. A section goes with its last item. */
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

function mistakeIn({ target, to }: Link, { path = "/", firstDay }: Resolved, targets: Targets): string | undefined {
  if (!to) return linkMistake(target, { path, firstDay }, targets);
  const ids = targets.ids[to];
  const advice = ids.length > 0 ? `Choose from ${ids.join(", ")}` : "Delete the field";
  return ids.includes(target) ? undefined : `${target} is ${nouns[to]}. ${advice}`;
}

/**
 * Names each link that leads nowhere. A menu item, card, button or id that does is taken out of the entry, with only a
 * warning, so that deleting a file is enough to remove its page.
 */
export function checkLinks(page: Resolved, links: Link[], targets: Targets): Problem[] {
  const gone = new Set<string>();
  const problems = links.flatMap((link): Problem[] => {
    const { target, to, isRemovable, ...place } = link;
    const message = mistakeIn(link, page, targets);
    if (!message) return [];
    // A missing file, or a category that is not among the listed ones, is a typing mistake and no removal.
    const isTypo = to ? to === "categories" && targets.ids[to].length > 0 : /\.\w+$/.test(target);
    if (!isRemovable || isTypo) return [{ ...place, message }];
    gone.add(to ? place.field : place.field.replace(/\.\w+$/, ""));
    return [{ ...place, message: `${message}. It is left out for now`, isWarning: true }];
  });
  if (gone.size > 0) page.entry = without(page.entry, gone) as Resolved["entry"];
  page.passages = page.passages.filter(({ field }) => ![...gone].some((part) => field.startsWith(`${part}.`)));
  return problems;
}

/** Everything in `public` is published, so an advisory's attachment there would be out before the advisory. */
export function checkEmbargoedFiles(all: Resolved[], today: string, files: Set<string>): Problem[] {
  const origin = String(all.find(({ source }) => source.group === "company")?.entry.origin);
  const filesOf = ({ links }: Resolved): string[] =>
    links.flatMap(({ target }) => publicFileOf(target, origin, files) ?? []);
  const published = new Set(all.filter(({ firstDay }) => firstDay === today).flatMap(filesOf));
  return all.flatMap((page) => {
    const message = `would be published before ${page.source.file}, which links to it. Move it to src/content/files, or a picture to src/content/photos, and link to it by its name`;
    return filesOf(page).flatMap((name) => (published.has(name) ? [] : { file: `public${name}`, field: "", message }));
  });
}
