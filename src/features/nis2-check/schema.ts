import { z } from "zod";
import { nis2 } from "../../i18n/en/nis2";
import { date, href, keysOf, law, point, text, titledProse, typedPageSchema, unsearched } from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { checkParameters, sectorGroups, sectors, verdicts } from "./rules/nis2-terms";

const schema = typedPageSchema.extend({
  exchangeRate: z
    .strictObject({ kronerPerEuro: z.number().positive(), date, source: text })
    .optional()
    .describe("Converts kroner, and is shown with the answer. Without it, the check takes euros only."),
  guide: z.strictObject({ href }).optional().describe("Where the answer's “Read the guide” leads."),
  sectorGroups: z.record(keysOf(sectorGroups), text),
  verdicts: unsearched(z.record(z.enum(verdicts), point)),
  /** These two reword entries of the dictionary's `nis2.ts`. */
  sectors: z.partialRecord(z.enum(sectors), text).optional(),
  reasons: unsearched(z.partialRecord(keysOf(nis2.nis2.reasons), text)).optional(),
  inNorway: titledProse,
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
