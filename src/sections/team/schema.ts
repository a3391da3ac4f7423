import { z } from "zod";
import { reference } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const team = z
  .strictObject({
    type: z.literal("team"),
    ...head,
    people: z.array(reference("people")).optional().describe("Everybody, when left out."),
    ...frame,
  })
  .meta({ title: "Team", description: "The people in src/content/people." });
