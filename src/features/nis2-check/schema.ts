import { z } from "zod";
import { keysOf, law, page, point, proseSection, text } from "../../schema/blocks";
import { reasons, sectorGroups, sectors, verdicts } from "./rules/nis2-terms";

export const checkSchema = page.extend({
  sectorGroups: z.record(keysOf(sectorGroups), text),

  verdicts: z.record(z.enum(verdicts), point),
  /** These two reword entries of the dictionary's `nis2.ts`. */
  sectors: z.partialRecord(z.enum(sectors), text).optional(),
  reasons: z.partialRecord(z.enum(reasons), text).optional(),
  inNorway: proseSection,
  law,
});
