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
  rare,
  term,
  text,
  titledList,
  typedPageSchema,
} from "../../schema/blocks";
import type { PageDefinition } from "../../schema/page-definition";
import { clockParameters, reportingRules, startPath, timeLimits } from "./rules/reporting-rules";

const rewords = "Fill in only those that you want to reword.";

const rule = z.strictObject({ name: term, appliesIf: text, recipient: labelled(text, "Who gets the report") });

const deadline = z.strictObject({
  title: text,
  counted: labelled(text, "How it is counted"),
  holds: labelled(text, "What the report must hold", "With semicolons between the parts."),
  section: labelled(text, "Section of the law"),
});

const schema = typedPageSchema.extend({
  nationalLine: labelled(
    z.strictObject({ name: text, phone: z.string().min(1), text }),
    "National emergency line",
    "Shown beside the firm's own incident line.",
  ),
  lifeAtRisk: labelled(text, "If life is at risk"),
  firstSteps: titledList(point),
  avoid: labelled(checklist, "What to avoid"),
  scenarios: titledList(checklist.extend({ id: anchor, signs: labelled(text, "How to recognise it") })),
  others: labelled(titledList(point), "Who else to tell"),
  haveReady: labelled(checklist, "What to have ready"),
  clock: heading
    .extend({
      rules: rare(z.partialRecord(z.enum(reportingRules), rule).optional(), "Rules", rewords),
      deadlines: rare(z.partialRecord(keysOf(timeLimits), deadline).optional(), "Deadlines", rewords),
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
