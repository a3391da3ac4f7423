import { z } from "zod";
import { href, listOf, rare, term } from "../../schema/blocks";
import { frame, head } from "../../schema/section";

export const table = z
  .strictObject({
    type: z.literal("table"),
    ...head,
    columns: z.array(term).min(2).max(5).optional(),
    rows: listOf(z.strictObject({ cells: listOf(term).describe("The first is the row's heading.") })).optional(),
    from: rare(
      href.optional(),
      "Rows from another page",
      "/estimate gives that page's days, so that the two cannot disagree.",
    ),
    ...frame,
  })
  .refine(({ rows, from }) => !rows !== !from, { path: ["rows"], error: "needs either these or from, and not both" })
  .refine(({ columns, rows = [] }) => rows.every(({ cells }) => cells.length === columns?.length), {
    path: ["rows"],
    error: "every row needs one cell for each column",
  })
  .meta({ title: "Table", description: "Up to five columns. On a phone, each row becomes a list." });
