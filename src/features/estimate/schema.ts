import { z } from "zod";
import type { LanguageTools } from "../../i18n/language-provider";
import {
  checklist,
  evidence,
  heading,
  href,
  icon,
  labelled,
  point,
  text,
  titledList,
  typedPageSchema,
} from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import type { Page, Table } from "../../schema/resolved";
import { daysAtAnySize, formatRange } from "./rules/estimate";
import { type Size, sizes, targets } from "./rules/scope";

const days = z
  .strictObject({ from: z.int().min(1), to: z.int().max(100) })
  .refine(({ from, to }) => from < to, { path: ["to"], error: "must be more than `from`: an estimate is a range" });

function neverFewerDays(options: Record<Size, { days: z.output<typeof days> }>, context: z.RefinementCtx): void {
  for (const [index, size] of sizes.entries()) {
    const smaller = sizes[index - 1];
    const message = `must not be fewer than for ${smaller}`;
    for (const end of ["from", "to"] as const) {
      if (smaller && options[size].days[end] < options[smaller].days[end])
        context.addIssue({ code: "custom", path: [size, "days", end], message });
    }
  }
}

const target = point.extend({
  icon,
  /** Each `text` describes the size in things that a buyer can count. */
  sizes: z.record(z.enum(sizes), z.strictObject({ text, days })).superRefine(neverFewerDays),
  addsDays: labelled(text, "What adds days", "For the table on the penetration-testing page."),
  needs: labelled(text, "What we need", "For that table, and the list of what to have ready."),
});

const schema = typedPageSchema.extend({
  form: labelled(heading, "Above the form"),
  targets: labelled(z.record(z.enum(targets), target), "What can be tested"),
  daysPerWeek: labelled(z.int().min(1).max(20), "Tester days a week"),
  reportWeeks: labelled(
    z.int().min(1),
    "Weeks for the report",
    "From the last tester day until the report is delivered.",
  ),
  /** For the days and weeks. */
  evidence,
  caveat: labelled(text, "Caveat", "Says that this is an estimate, and not an offer."),
  sum: labelled(heading, "Above the sum"),
  included: labelled(checklist, "What is included"),
  ready: labelled(checklist, "What to have ready"),
  next: labelled(titledList(z.strictObject({ href })).optional(), "Where to go next"),
});

export const estimatePage = {
  schema,
  path: "/estimate",
  parent: "/services",
  reads: Object.fromEntries(targets.map((target) => [target, 40])),
  attaches: true,
  anchors: ["answer"],
} satisfies PageDefinition;

/** For a `table` section with `from: /estimate`, so that the two pages cannot disagree. */
export const testDays = (entry: Page<"estimate">, { t: { estimate: words } }: LanguageTools): Table => ({
  columns: [words.target(), words.testerDays(), words.addsDays(), words.needs()],
  rows: targets
    .map((id) => entry.targets[id])
    .map((target) => [target.title, formatRange(daysAtAnySize(target)), target.addsDays, target.needs]),
});
