import { z } from "zod";
import { keysOf, law, page, point, proseSection, text } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { checkParameters, reasons, sectorGroups, sectors, verdicts } from "./rules/nis2-terms";

const schema = page.extend({
  sectorGroups: z.record(keysOf(sectorGroups), text),

  verdicts: z.record(z.enum(verdicts), point),
  /** These two reword entries of the dictionary's `nis2.ts`. */
  sectors: z.partialRecord(z.enum(sectors), text).optional(),
  reasons: z.partialRecord(z.enum(reasons), text).optional(),
  inNorway: proseSection,
  law,
});

export const checkPage = {
  schema,
  path: "/compliance/check",
  parent: "/compliance",
  reads: checkParameters,
  attaches: true,
  anchors: ["answer"],
} satisfies PageDefinition;
