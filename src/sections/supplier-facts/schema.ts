import { z } from "zod";
import { icon, title } from "../../schema/blocks";
import { place } from "../../schema/section";

const group = z.strictObject({ icon, title }).optional();

export const supplierFacts = z
  .strictObject({
    type: z.literal("supplier-facts"),
    groups: z
      .strictObject({ company: group, assurance: group, data: group, contract: group, confidential: group })
      .describe("The heading of each group of facts. One that is left out is not shown."),
    ...place,
  })
  .meta({
    title: "Supplier facts",
    description: "What a purchasing department asks for, from the company file. It prints as one sheet.",
  });
