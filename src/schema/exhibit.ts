import { z } from "zod";
import { href, list, point, term, text } from "./blocks";

/** The first cell of each row is that row's heading. */
export const table = z
  .strictObject({ columns: z.array(term).min(2).max(5), rows: list(z.array(term)) })
  .refine(({ columns, rows }) => rows.every((row) => row.length === columns.length), {
    path: ["rows"],
    error: "every row needs one cell for each column",
  });

const frame = z.strictObject({ title: text, lead: text, note: text.optional() });

/** The diagram or table that explains a page's subject. Each is drawn with real text, so it needs no alt. */
export const exhibit = z.discriminatedUnion("kind", [
  frame.extend({ kind: z.literal("table"), table }),

  // Made from another page's figures, so that the two cannot disagree.
  frame.extend({ kind: z.literal("page"), href }),

  // Boxes inside boxes, outermost first. `gate` is what it takes to get in.
  frame.extend({
    kind: z.literal("zones"),
    zones: z
      .array(point.extend({ gate: text }))
      .min(3)
      .max(4),
  }),

  // Boxes joined by arrows. `aside` hangs under each, beneath the shared `asideLabel`.
  frame.extend({
    kind: z.literal("flow"),
    asideLabel: text,
    stages: z
      .array(point.extend({ aside: text }))
      .min(3)
      .max(5),
  }),

  // Horizontal bars on a scale from 0 to `max`. `from` makes it a schedule; `target` adds a tick.
  frame.extend({
    kind: z.literal("bars"),
    max: z.number().positive(),
    bars: list(
      point.extend({
        from: z.number().min(0).default(0),
        to: z.number().positive(),
        target: z.number().positive().optional(),
        value: term,
      }),
    ),
  }),
]);
