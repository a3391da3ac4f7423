import { z } from "zod";
import { labelled, link, list, page, point, prose, proseSection, section, term, text } from "./blocks";

const margin = labelled(text, "Note in the margin", "Tells the buyer how to read this part.");

export const sampleReport = page.extend({
  link: labelled(link.optional(), "Second button", "The second button under the title."),
  fiction: labelled(text, "Note on the invented client", "Says that the client and the findings are invented."),
  cover: z.strictObject({ title: text, facts: list(z.strictObject({ label: text, value: term })) }),
  boardSummary: proseSection.extend({ margin }),
  scope: proseSection.extend({ margin }),
  findings: section(
    z.strictObject({
      title: text,
      severity: z.enum(["critical", "high", "medium", "low"]),
      where: term,
      observed: prose,
      impact: text,
      fix: prose,
      retest: text,
      margin,
    }),
  ),
  checklist: section(point),
});
