import { z } from "zod";
import { link, list, page, point, prose, proseSection, section, term, text } from "./blocks";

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
