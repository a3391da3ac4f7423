import { z } from "zod";
import { box, date, icon, image, link, listOf, rare, term, text, title } from "../../schema/blocks";
import { claim, frame, head, withEvidence } from "../../schema/section";

const point = z.strictObject({
  title,
  text: text.optional(),
  label: rare(term.optional(), "Line above the title", "A word or two, such as when a step happens."),
  date: rare(date.optional(), "Date", "Stands in for the line above the title."),
  icon: icon.optional(),
  image: rare(image.optional(), "Picture", "For cards."),
  checklist: rare(z.array(text).optional(), "Checklist", "Ticked lines under the text."),
  tags: rare(z.array(term).optional(), "Tags"),
  link: rare(link.optional(), "Link"),
});

export const points = z
  .strictObject({
    type: z.literal("points"),
    ...head,
    style: z.enum(["grid", "checklist", "cards", "tiles", "steps", "numbered", "ruled", "glossary"]).default("grid"),
    items: listOf(point),
    box: box.optional(),
    ...claim,
    ...frame,
  })
  .overwrite(withEvidence)
  .meta({ title: "Points", description: "Titled items, as a grid, a checklist, cards or numbered steps." });
