import { z } from "zod";
import { box, image, labelled, prose, rare } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const text = z
  .strictObject({
    type: z.literal("text"),
    ...head,
    title: head.title.optional(),
    body: labelled(prose.optional(), "Text", "With three ## headings and no title, it gets a table of contents."),
    style: rare(z.enum(["plain", "callout"]).default("plain"), "Style", "A callout has a line down its side."),
    image: image.optional().describe("Stands beside the text."),
    box: box.optional(),
    showsAddress: rare(z.boolean().optional(), "Show the address", "Ends with the company's address."),
    ...frame,
  })
  .meta({ title: "Text", description: "Paragraphs, with an optional picture or box beside them." });
