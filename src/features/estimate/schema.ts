import { z } from "zod";
import type { LanguageTools } from "../../i18n/language-provider";
import { checklist, evidence, heading, href, icon, page, point, section, text } from "../../schema/blocks";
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
  /** For the table on the penetration-testing page. */
  addsDays: text,
  /** For that table, and the list of what to have ready. */
  needs: text,
});

const schema = page.extend({
  form: heading,
  targets: z.record(z.enum(targets), target),
  daysPerWeek: z.int().min(1).max(20),
  /** From the last tester day until the report is delivered. */
  reportWeeks: z.int().min(1),
  /** For the days and weeks. */
  evidence,
  /** Says that this is an estimate, and not an offer. */
  caveat: text,
  sum: heading,
  included: checklist,
  ready: checklist,
  next: section(z.strictObject({ href })).optional(),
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
