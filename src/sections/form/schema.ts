import { z } from "zod";
import { list, point, sectionId, title, unsearched } from "../../schema/blocks";
import { head, place } from "../../schema/section";

export const form = z
  .strictObject({
    type: z.literal("form"),
    ...head,
    title: head.title.optional(),
    button: unsearched(title).optional().describe("The words on its button."),
    needsMessage: z.boolean().default(true).describe("Turn it off for a sign-up, on a page that is its own topic."),
    steps: z
      .strictObject({ title, items: list(point) })
      .optional()
      .describe("What happens next. The form then comes first, with these beside it."),
    ...place,
    id: sectionId.default("contact"),
  })
  .meta({
    title: "Enquiry form",
    description:
      "One on a page. Its enquiries are about the page's service or `topic`. With neither, the page is their topic.",
  });
