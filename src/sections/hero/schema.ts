import { z } from "zod";
import { href, iconPoint, image, labelled, rare, term, text, title, unsearched } from "../../schema/blocks";
import { buttons, claim, head, place, withEvidence } from "../../schema/section";

export const hero = z
  .strictObject({
    type: z.literal("hero"),
    title: title.optional().describe("The page's title, when left out."),
    lead: head.lead.describe("The page's summary, when this and the title are left out."),
    style: labelled(z.enum(["compact", "large"]).default("compact"), "Size", "Large suits a home page."),
    eyebrow: rare(unsearched(title).optional(), "Line above the title", "A few words, in small type above the title."),
    image: image.optional().describe("The page's own picture or a map, when left out."),
    buttons,
    facts: rare(
      z.array(z.strictObject({ label: unsearched(title), value: term })).optional(),
      "Facts",
      "A row of short facts. A case study shows its client, length and team by itself.",
    ),
    note: rare(text.optional(), "Small print", "A note under the facts."),
    shortcuts: rare(z.array(iconPoint.extend({ href })).optional(), "Shortcuts", "A row of links at its foot."),
    showsIncidentLine: rare(
      z.boolean().optional(),
      "Show the incident line",
      "Shows the company's number for emergencies.",
    ),
    showsPrintButton: rare(z.boolean().optional(), "Show a print button"),
    ...claim,
    id: place.id,
  })
  .overwrite(withEvidence)
  .meta({
    title: "Top of the page",
    description: "The page's opening. A page with none opens with its title and summary.",
  });
