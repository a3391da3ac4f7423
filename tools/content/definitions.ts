import { featureFiles, featurePages } from "../../src/features/schemas";
import { coreFiles } from "../../src/schema/files";
import type { PageDefinition } from "../../src/schema/page-definition";
import { corePages } from "../../src/schema/pages";
import type { Entries, PageName } from "../../src/schema/resolved";
import { textPage } from "../../src/schema/text-page";

export const pageDefinitions: Record<string, PageDefinition> = { ...corePages, ...featurePages };

export const fileSchemas = { ...coreFiles, ...featureFiles };

/** Of a file in `src/content/pages`. One that has no layout of its own is a text page. */
export const definitionOf = (name: string): PageDefinition =>
  (Object.hasOwn(pageDefinitions, name) && pageDefinitions[name]) || { schema: textPage, path: `/${name}` };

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
  // The contact page also reads the parameters of each page whose answer can go with an enquiry.
  const { contact } = placements;
  for (const { attaches, reads } of Object.values(placements))
    if (attaches && contact) contact.reads = { ...contact.reads, ...reads };
  return placements;
}
