import { z } from "zod";
import { listOf, term } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const tags = z
  .strictObject({
    type: z.literal("tags"),
    ...head,
    items: listOf(term).optional().describe("The technologies of the service or case study, when left out."),
    ...frame,
  })
  .meta({ title: "Tags", description: "Short names in a row, such as tools or standards." });
