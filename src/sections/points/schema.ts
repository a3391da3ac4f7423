import { z } from "zod";
import { box, date, icon, image, link, list, term, text, title } from "../../schema/blocks";
import { claim, frame, head, withEvidence } from "../../schema/section";

const point = z.strictObject({
  title,
  text: text.optional(),
  label: term.optional().describe("A word or two above the title, such as when a step happens."),
  date: date.optional().describe("Stands in for the label."),
  icon: icon.optional(),
  image: image.optional().describe("For cards."),
  checklist: z.array(text).optional().describe("Ticked lines under the text."),
  tags: z.array(term).optional(),
  link: link.optional(),
});

export const points = z
  .strictObject({
    type: z.literal("points"),
    ...head,
    style: z.enum(["grid", "checklist", "cards", "tiles", "steps", "numbered", "ruled", "glossary"]).default("grid"),
    items: list(point),
    box: box.optional(),
    ...claim,
    ...frame,
  })
  .overwrite(withEvidence)
  .meta({ title: "Points", description: "Titled items, as a grid, a checklist, cards or numbered steps." });
