import { z } from "zod";
import { labelled, listOf, point, rare, term, title } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

const part = point.extend({
  label: term.describe("What it takes to enter a zone, the note under a stage, or a bar's value in words."),
  from: rare(z.number().min(0).optional(), "Starts at", "Where a bar starts, for a schedule."),
  to: labelled(z.number().positive().optional(), "Ends at", "Where a bar ends."),
  target: rare(z.number().positive().optional(), "Target", "Adds a tick to a bar."),
});

export const diagram = z
  .strictObject({
    type: z.literal("diagram"),
    ...head,
    style: z
      .enum(["zones", "flow", "bars"])
      .describe("Boxes inside boxes, outermost first; boxes joined by arrows; or bars on one scale."),
    items: listOf(part),
    labelTitle: rare(title.optional(), "Heading of the notes", "Heads each note of a flow."),
    max: rare(
      z.number().positive().optional(),
      "End of the scale",
      "The end of the bars' scale. The longest bar, when left out.",
    ),
    ...frame,
  })
  .refine(({ style, items }) => style !== "bars" || items.every(({ to }) => to), {
    path: ["items"],
    error: "every bar needs the number where it ends, as to",
  })
  .meta({ title: "Diagram", description: "Drawn with real text, so it needs no picture and no alt." });
