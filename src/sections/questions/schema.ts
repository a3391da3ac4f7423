import { z } from "zod";
import { href, list, prose, sectionId, title } from "../../schema/blocks";
import { claim, frame, head, withEvidence } from "../../schema/section";

export const questions = z
  .strictObject({
    type: z.literal("questions"),
    ...head,
    items: list(z.strictObject({ question: title, answer: prose })).optional(),
    from: href.optional().describe("A page whose questions are shown here too, in place of items."),
    style: z.enum(["accordion", "open"]).default("accordion").describe("Open shows every answer at once."),
    itemId: sectionId.optional().describe("With price, a link to #price-2 leads to the second question."),
    ...claim,
    ...frame,
  })
  .refine(({ items, from }) => !items !== !from, { path: ["items"], error: "needs either these or from, and not both" })
  .overwrite(withEvidence)
  .meta({ title: "Questions", description: "Questions and their answers." });
