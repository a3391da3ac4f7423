import type { Placement } from "../../src/schema/resolved";
import { slugOf } from "../../src/site/paths";
import { pageDefinitions } from "./definitions";

/** Where each of these single pages stands. `hasEntries` says whether a collection has anything to list. */
export function placementsOf(
  names: string[],
  firm: string,
  hasEntries: (collection: string) => boolean,
): Record<string, Placement> {
  const placements: Record<string, Placement> = {};
  for (const [name, { schema, required, lists, anchors, path, ...placement }] of Object.entries(pageDefinitions)) {
    if (names.includes(name) && (!lists || hasEntries(lists)))
      placements[name] = { ...placement, path: path.replace("{slug}", slugOf(firm)) };
  }
  const { contact } = placements;
  for (const { attaches, reads } of Object.values(placements))
    if (attaches && contact) contact.reads = { ...contact.reads, ...reads };
  return placements;
}
