import { z } from "zod";
import { listOf, rare } from "../../schema/blocks";
import { button, frame, head, place } from "../../schema/section";

export const action = z
  .strictObject({
    type: z.literal("action"),
    ...head,
    buttons: listOf(button).max(4).describe("One that leads to /contact brings the page and its topic along."),
    eyebrow: frame.eyebrow,
    whileHiring: rare(z.boolean().optional(), "Only while hiring", "Shown only while a vacancy is open."),
    ...place,
  })
  .meta({
    title: "Call to action",
    description: "A question, and buttons that lead anywhere, such as to a calendar.",
    searched: false,
  });
