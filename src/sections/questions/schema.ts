import { z } from "zod";
import { href, listOf, prose, rare, sectionId, title } from "../../schema/blocks";
import { claim, frame, head, withEvidence } from "../../schema/section";

export const questions = z
  .strictObject({
    type: z.literal("questions"),
    ...head,
    items: listOf(z.strictObject({ question: title, answer: prose })).optional(),
    from: rare(href.optional(), "Questions from another page", "Such as /faq, in place of its own."),
    style: z.enum(["accordion", "open"]).default("accordion").describe("Open shows every answer at once."),
    itemId: rare(
      sectionId.optional(),
      "Name for links to a question",
      "If it is price, a link to #price-2 leads to the second question.",
    ),
    ...claim,
    ...frame,
  })
  .refine(({ items, from }) => !items !== !from, { path: ["items"], error: "needs either these or from, and not both" })
  .overwrite(withEvidence)
  .meta({ title: "Questions", description: "Questions and their answers." });
