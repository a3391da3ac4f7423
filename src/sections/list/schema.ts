import { z } from "zod";
import { href, icon, text, title } from "../../schema/blocks";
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
    of: z
      .enum(["services", "solutions", "cases", "articles", "jobs", "guides", "interviews", "related"])
      .optional()
      .describe("Related is a service's case studies, or a case study's services."),
    count: z.int().positive().optional().describe("Only this many: the newest, or the first by their order."),
    items: z.array(named).optional().describe("Pages that you name, in place of a collection."),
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
