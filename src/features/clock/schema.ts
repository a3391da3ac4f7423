import { z } from "zod";
import { languages } from "../../i18n/languages";
import {
  anchor,
  checklist,
  heading,
  keysOf,
  labelled,
  law,
  point,
  term,
  text,
  titledList,
  typedPageSchema,
} from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { clockParameters, reportingRules, startPath, timeLimits } from "./rules/reporting-rules";

const schema = typedPageSchema.extend({
  nationalLine: labelled(
    z.strictObject({ name: text, phone: z.string().min(1), text }),
    "National emergency line",
    "Shown beside the firm's own incident line.",
  ),
  lifeAtRisk: labelled(text, "If life is at risk"),
  firstSteps: titledList(point),
  avoid: labelled(checklist, "What to avoid"),
  scenarios: titledList(checklist.extend({ id: anchor, signs: text })),
  others: labelled(titledList(point), "Who else to tell"),
  haveReady: labelled(checklist, "What to have ready"),
  clock: heading
    .extend({
      /** These two reword entries of the dictionary's `reporting.ts`. */
      rules: z
        .partialRecord(z.enum(reportingRules), z.strictObject({ name: term, appliesIf: text, recipient: text }))
        .optional(),
      deadlines: z
        .partialRecord(keysOf(timeLimits), z.strictObject({ title: text, counted: text, holds: text, section: text }))
        .optional(),
    })
    .meta({ title: "Reporting deadlines" }),
  offline: labelled(point, "Offline copy"),
  law,
});

export const incidentPage = {
  schema,
  path: "/incident",
  reads: clockParameters,
  serves: ["/incident.ics", ...languages.map(startPath)],
  anchors: ["clock"],
} satisfies PageDefinition;
