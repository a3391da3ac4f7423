import type { Entries, PageName } from "../../src/schema/resolved";
import { definitionOf, pageDefinitions } from "./definitions";

/** Where each of these single pages stands. `hasEntries` says whether a collection has anything to list. */
export function placementsOf(
  names: string[],
  firmSlug: string,
  hasEntries: (collection: string) => boolean,
): Entries["placements"] {
  const placements: Entries["placements"] = {};
  for (const name of names) {
    const { schema, required, lists, anchors, path, ...placement } = definitionOf(name);
    const kind = Object.hasOwn(pageDefinitions, name) ? (name as PageName) : "text";
    if (!lists || hasEntries(lists)) placements[name] = { ...placement, kind, path: path.replace("{slug}", firmSlug) };
  }
  const { contact } = placements;
  for (const { attaches, reads } of Object.values(placements))
    if (attaches && contact) contact.reads = { ...contact.reads, ...reads };
  return placements;
}
