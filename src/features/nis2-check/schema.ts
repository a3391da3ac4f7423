import { z } from "zod";
import { nis2 } from "../../i18n/en/nis2";
import {
  date,
  href,
  keysOf,
  labelled,
  law,
  point,
  rare,
  text,
  titledProse,
  typedPageSchema,
  unsearched,
} from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { checkParameters, sectorGroups, sectors, verdicts } from "./rules/nis2-terms";

const rewords = "Fill in only those that you want to reword.";

const schema = typedPageSchema.extend({
  exchangeRate: z
    .strictObject({ kronerPerEuro: z.number().positive(), date, source: text })
    .optional()
    .describe("Converts kroner, and is shown with the answer. Without it, the check takes euros only."),
  guide: z.strictObject({ href }).optional().describe("Where the answer's “Read the guide” leads."),
  sectorGroups: labelled(z.record(keysOf(sectorGroups), text), "Headings in the list of sectors"),
  verdicts: labelled(unsearched(z.record(z.enum(verdicts), point)), "The answers that the check can give"),
  sectors: rare(
    z.partialRecord(z.enum(sectors).meta({ labels: nis2.nis2.sectors }), text).optional(),
    "Names of sectors",
    rewords,
  ),
  reasons: rare(
    unsearched(z.partialRecord(keysOf(nis2.nis2.reasons), text)).optional(),
    "Reasons for an answer",
    rewords,
  ),
  inNorway: labelled(titledProse, "Rules that may apply in Norway"),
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
