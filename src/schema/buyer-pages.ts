import { z } from "zod";
import { type Size, sizes, targets } from "../features/estimate/rules/scope";
import { securityHeaders } from "../middleware/security-policy";
import { deviceStorage } from "../site/device-storage";
import { evidence, heading, href, icon, law, list, page, point, prose, proseSection, section, text } from "./blocks";

const keysOf = <Key extends string>(record: Record<Key, unknown>) => z.enum(Object.keys(record) as Key[]);

const days = z
  .strictObject({ from: z.int().min(1), to: z.int().max(100) })
  .refine(({ from, to }) => from < to, { path: ["to"], error: "must be more than `from`: an estimate is a range" });

function neverFewerDays(options: Record<Size, { days: z.output<typeof days> }>, context: z.RefinementCtx): void {
  for (const [index, size] of sizes.entries()) {
    const smaller = sizes[index - 1];
    for (const end of ["from", "to"] as const) {
      if (smaller && options[size].days[end] < options[smaller].days[end])
        context.addIssue({
          code: "custom",
          path: [size, "days", end],
          message: `must not be fewer than for ${smaller}`,
        });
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

const checklist = z.strictObject({ title: text, items: list(text) });

const estimate = page.extend({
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
  next: section(z.strictObject({ href })),
});

/** The facts themselves are in the company file. */
const supplierFacts = page.extend({
  groups: z.record(
    z.enum(["company", "assurance", "data", "contract", "confidential"]),
    z.strictObject({ icon, title: text }),
  ),
  /** Heads the enquiry form. */
  closing: point,
});

const trust = page.extend({
  promises: list(point),
  /** What the firm stores about a visitor. */
  records: section(z.strictObject({ when: text, what: text, why: text, kept: text }))
    .extend({ note: prose })
    .optional(),
  device: heading.extend({
    items: z.partialRecord(keysOf(deviceStorage), z.strictObject({ kind: text, when: text, kept: text })),
  }),
  headers: heading.extend({ purposes: z.record(keysOf(securityHeaders), text) }),
  /** No longer shown: write `records` instead. */
  database: z
    .unknown()
    .transform(() => undefined)
    .optional(),
  disclosure: proseSection,
  accessibility: proseSection,
  law,
});

export const buyerPages = { estimate, "supplier-facts": supplierFacts, trust };
