import { z } from "zod";
import { href, iconPoint, image, term, text, title, unsearched } from "../../schema/blocks";
import { buttons, claim, head, place, withEvidence } from "../../schema/section";

export const hero = z
  .strictObject({
    type: z.literal("hero"),
    title: title.optional().describe("The page's title, when left out."),
    lead: head.lead.describe("The page's summary, when this and the title are left out."),
    style: z.enum(["compact", "large"]).default("compact").describe("Large suits a home page."),
    eyebrow: unsearched(title).optional().describe("A few words above the title."),
    image: image.optional().describe("The page's own picture or a map, when left out."),
    buttons,
    facts: z
      .array(z.strictObject({ label: unsearched(title), value: term }))
      .optional()
      .describe("A row of short facts. A case study shows its client, length and team by itself."),
    note: text.optional().describe("Small print under the facts."),
    shortcuts: z.array(iconPoint.extend({ href })).optional().describe("A row of links at its foot."),
    showsIncidentLine: z.boolean().optional().describe("Shows the company's number for emergencies."),
    showsPrintButton: z.boolean().optional(),
    ...claim,
    id: place.id,
  })
  .overwrite(withEvidence)
  .meta({ title: "Hero", description: "The page's opening. A page with none opens with its title and summary." });
