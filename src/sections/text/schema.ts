import { z } from "zod";
import { box, image, prose } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const text = z
  .strictObject({
    type: z.literal("text"),
    ...head,
    title: head.title.optional(),
    body: prose.optional().describe("Markdown. With three ## headings and no title, it gets a table of contents."),
    style: z.enum(["plain", "callout"]).default("plain").describe("A callout has a line down its side."),
    image: image.optional().describe("Stands beside the text."),
    box: box.optional(),
    showsAddress: z.boolean().optional().describe("Ends with the company's address."),
    ...frame,
  })
  .meta({ title: "Text", description: "Paragraphs, with an optional picture or box beside them." });
