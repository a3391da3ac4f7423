import { z } from "zod";
import { figure, listOf, text } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const figures = z
  .strictObject({
    type: z.literal("figures"),
    ...head,
    title: head.title.optional(),
    items: listOf(figure.extend({ text: text.optional() }))
      .optional()
      .meta({ searched: false, description: "A case study's results or the company's figures, when left out." }),
    ...frame,
  })
  .meta({ title: "Figures", description: "Large numbers, each with what it counts." });
