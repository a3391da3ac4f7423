import { z } from "zod";
import { heading, href, law, link, list, page, point, prose, proseSection, section, term, text } from "./blocks";
import { table } from "./exhibit";

export const compliance = page.extend({
  /** What is Norwegian law and what is not. */
  standing: heading.extend({ table }),
  guides: heading,
  /** Leads to a tool for the reader. */
  check: point.extend({ href }).optional(),
  /** The ten measures of NIS2 against ISO 27001 and GDPR. */
  mapping: heading.extend({ table, note: text }),
  law,
});

export const sampleReport = page.extend({
  /** The second button under the title. */
  link: link.optional(),
  /** Says that the client and the findings are invented. */
  fiction: text,
  cover: z.strictObject({ title: text, facts: list(z.strictObject({ label: text, value: term })) }),
  /** Each `margin` is a note to the buyer on how to read that part. */
  boardSummary: proseSection.extend({ margin: text }),
  scope: proseSection.extend({ margin: text }),
  findings: section(
    z.strictObject({
      title: text,
      severity: z.enum(["critical", "high", "medium", "low"]),
      where: term,
      observed: prose,
      impact: text,
      fix: prose,
      retest: text,
      margin: text,
    }),
  ),
  checklist: section(point),
});
