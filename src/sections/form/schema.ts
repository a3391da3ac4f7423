import { z } from "zod";
import { labelled, listOf, point, sectionId, title, unsearched } from "../../schema/blocks";
import { head, place } from "../../schema/section";

export const form = z
  .strictObject({
    type: z.literal("form"),
    ...head,
    title: head.title.optional(),
    button: labelled(unsearched(title).optional(), "Words on the button", "The usual ones, when left out."),
    needsMessage: labelled(
      z.boolean().default(true),
      "Asks for a message",
      "Turn it off for a sign-up, on a page that is its own topic.",
    ),
    steps: z
      .strictObject({ title, items: listOf(point) })
      .optional()
      .meta({
        title: "What happens next",
        description: "The form then comes first, with these steps beside it.",
        isRare: true,
      }),
    ...place,
    id: sectionId.default("contact"),
  })
  .meta({
    title: "Enquiry form",
    description:
      "One on a page. Its enquiries are about the page's service or topic. With neither, the page is their topic.",
  });
