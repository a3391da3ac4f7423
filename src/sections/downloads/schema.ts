import { z } from "zod";
import { attachment, date, evidence, href, labelled, listOf, text, title } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const publication = z
  .strictObject({
    title,
    text: text.optional(),
    label: labelled(title.optional(), "Kind", "What it is, such as a report or a talk."),
    date,
    file: labelled(attachment.optional(), "File", "Such as a PDF."),
    href: href.optional().describe("A page or another site, in place of a file."),
  })
  .refine(({ file, href }) => !file !== !href, { path: ["file"], error: "needs either this or href, and not both" });

export const downloads = z
  .strictObject({ type: z.literal("downloads"), ...head, items: listOf(publication), evidence, ...frame })
  .meta({ title: "Downloads", description: "Reports, talks and papers that you have published." });
