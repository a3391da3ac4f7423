import type { Referable } from "../../src/schema/blocks";
import { linkMistake, type Target } from "./links";
import { type Problem, problemIn } from "./problems";
import type { Pointer, Resolved } from "./resolve";

/** All that a field can point to. */
export interface Destinations {
  pages: Map<string, Target>;
  files: Set<string>;
  ids: Record<Referable, string[]>;
}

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

/**
 * Takes out of an entry each menu item, card, button and id that leads to something that is not on the site, so that
 * deleting a file is enough to remove its page. Gives a warning for each, since it may be a slip of the pen.
 */
export function dropDangling(page: Resolved, path: string, { pages, files, ids }: Destinations): Problem[] {
  function faultOf({ target, to }: Pointer): string | undefined {
    if (!to) return linkMistake(target, { path, firstDay: page.firstDay }, pages, files);
    const choices = ids[to].length > 0 ? `Choose from ${ids[to].join(", ")}` : "Delete the field";
    return ids[to].includes(target) ? undefined : `${target} is ${nouns[to]}. ${choices}`;
  }

  const gone = new Set<string>();
  const problems: Problem[] = [];
  for (const pointer of page.pointers) {
    const { field, target, to } = pointer;
    const fault = faultOf(pointer);
    if (!fault) continue;
    // A missing file, or a category beside the listed ones, is a slip and no removal.
    const isSlip = to ? to === "categories" && ids[to].length > 0 : /\.\w+$/.test(target);
    const message = isSlip ? fault : `${fault}. It is left out for now`;
    problems.push({ ...problemIn(page.source, field, message), isWarning: !isSlip });
    gone.add(to ? field : field.replace(/\.\w+$/, ""));
  }
  if (gone.size > 0) page.entry = without(page.entry, gone) as Resolved["entry"];
  page.passages = page.passages.filter(({ field }) => ![...gone].some((part) => field.startsWith(`${part}.`)));
  return problems;
}
