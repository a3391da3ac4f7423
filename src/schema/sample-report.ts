import { z } from "zod";
import { labelled, link, listOf, point, prose, term, text, titledList, titledProse, typedPageSchema } from "./blocks";

const margin = labelled(text, "Note in the margin", "Tells the buyer how to read this part.");

export const sampleReport = typedPageSchema.extend({
  link: labelled(link.optional(), "Second button", "The second button under the title."),
  fiction: labelled(text, "Note on the invented client", "Says that the client and the findings are invented."),
  cover: z.strictObject({ title: text, facts: listOf(z.strictObject({ label: text, value: term })) }),
  boardSummary: titledProse.extend({ margin }),
  scope: titledProse.extend({ margin }),
  findings: titledList(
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
  checklist: titledList(point),
});
