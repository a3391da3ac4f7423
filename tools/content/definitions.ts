import { featureFiles, featurePages } from "../../src/features/schemas";
import { coreFiles } from "../../src/schema/files";
import type { PageDefinition } from "../../src/schema/page-definition";
import { corePages, pageSchema } from "../../src/schema/pages";
import type { Entries, PageName } from "../../src/schema/resolved";

export const pageDefinitions: Record<string, PageDefinition> = { ...corePages, ...featurePages };

export const fileSchemas = { ...coreFiles, ...featureFiles };

/** Of a file in `src/content/pages`. Any name that the code does not know is a page of sections. */
export const definitionOf = (name: string): PageDefinition =>
  (Object.hasOwn(pageDefinitions, name) && pageDefinitions[name]) || { schema: pageSchema, path: `/${name}` };

/** Whether the page of this name is made of sections. Any other is typed. */
export const hasSections = (name: string): boolean => "sections" in definitionOf(name).schema.shape;

/** Where each of these single pages stands. `hasEntries` says whether a collection has anything to list. */
export function placementsOf(
  names: string[],
  firmSlug: string,
  hasEntries: (collection: string) => boolean,
): Entries["placements"] {
  const placements: Entries["placements"] = {};
  for (const name of names) {
    const { schema, required, lists, anchors, path, ...placement } = definitionOf(name);
    const kind = Object.hasOwn(pageDefinitions, name) ? (name as PageName) : "page";
    if (!lists || hasEntries(lists)) placements[name] = { ...placement, kind, path: path.replace("{slug}", firmSlug) };
  }
  // The contact page also reads the parameters of each page whose answer can go with an enquiry.
  const { contact } = placements;
  for (const { attaches, reads } of Object.values(placements))
    if (attaches && contact) contact.reads = { ...contact.reads, ...reads };
  return placements;
}
