import { z } from "zod";
import { labelled } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const quotes = z
  .strictObject({
    type: z.literal("quotes"),
    ...head,
    count: labelled(z.int().positive().optional(), "How many", "Only this many, by their order."),
    style: z
      .enum(["featured", "details"])
      .default("featured")
      .describe("The first one large, or each with its industry and project."),
    ...frame,
  })
  .meta({ title: "Quotations", description: "The testimonials in src/content/testimonials." });
