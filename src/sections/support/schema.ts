import { z } from "zod";
import { point } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const support = z
  .strictObject({
    type: z.literal("support"),
    ...head,
    phone: point.describe("When to call."),
    email: point.describe("When to write."),
    incident: point.optional().describe("When to use the incident line, if the company has one."),
    ...frame,
  })
  .meta({ title: "Ways to reach us", description: "The numbers, address and hours come from the company file." });
