import { z } from "zod";
import { href, icon, labelled, text, title } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const named = z.strictObject({
  href,
  title: title.optional().describe("That page's title, when left out."),
  text: text.optional().describe("That page's summary, when left out."),
  icon: icon.optional(),
});

export const list = z
  .strictObject({
    type: z.literal("list"),
    ...head,
    of: labelled(
      z.enum(["services", "solutions", "cases", "articles", "jobs", "guides", "interviews", "related"]).optional(),
      "What to list",
      "Related is a service's case studies, or a case study's services.",
    ),
    count: labelled(
      z.int().positive().optional(),
      "How many",
      "Only this many: the newest, or the first by their order.",
    ),
    items: labelled(z.array(named).optional(), "Chosen pages", "In place of a whole collection."),
    style: z
      .enum(["cards", "rows", "links", "featured", "details", "archive"])
      .optional()
      .describe("Details is for services and case studies. Archive is for articles, with categories and pages."),
    ...frame,
  })
  .refine(({ of, items }) => !of !== !items, { path: ["of"], error: "needs either this or items, and not both" })
  .refine(({ of, style }) => style !== "details" || of === "services" || of === "cases", {
    path: ["style"],
    error: "details needs of: services or of: cases",
  })
  .refine(({ of, style }) => style !== "archive" || of === "articles", {
    path: ["style"],
    error: "archive needs of: articles",
  })
  .meta({ title: "List of pages", description: "Cards or rows that lead to other pages. An empty list is left out." });
