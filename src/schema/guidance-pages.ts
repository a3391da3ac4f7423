import { z } from "zod";
import { deadlineIds, reportingRules } from "../features/clock/rules/reporting-rules";
import { reasons, sectorGroups, sectors, verdicts } from "../features/nis2-check/rules/nis2-terms";
import { anchor, heading, law, list, page, point, prose, proseSection, section, term, text } from "./blocks";
import { table } from "./exhibit";

const keysOf = <Key extends string>(record: Record<Key, unknown>) => z.enum(Object.keys(record) as Key[]);

const checklist = z.strictObject({ title: text, items: list(text) });

const incident = page.extend({
  /** Shown beside the firm's own incident line. */
  nationalLine: z.strictObject({ name: text, phone: z.string().min(1), text }),
  lifeAtRisk: text,
  firstSteps: section(point),
  avoid: checklist,
  scenarios: section(checklist.extend({ id: anchor, signs: text })),
  others: section(point),
  haveReady: checklist,
  clock: heading.extend({
    /** These two reword entries of the dictionary's `reporting.ts`. */
    rules: z
      .partialRecord(z.enum(reportingRules), z.strictObject({ name: term, appliesIf: text, recipient: text }))
      .optional(),
    deadlines: z
      .partialRecord(z.enum(deadlineIds), z.strictObject({ title: text, counted: text, holds: text, section: text }))
      .optional(),
  }),
  offline: point,
  law,
});

const compliance = page.extend({
  /** What is Norwegian law and what is not. */
  standing: heading.extend({ table }),
  guides: heading,
  check: point,
  /** The ten measures of NIS2 against ISO 27001 and GDPR. */
  mapping: heading.extend({ table, note: text }),
  law,
});

const complianceCheck = page.extend({
  sectorGroups: z.record(keysOf(sectorGroups), text),

  verdicts: z.record(z.enum(verdicts), point),
  /** These two reword entries of the dictionary's `nis2.ts`. */
  sectors: z.partialRecord(z.enum(sectors), text).optional(),
  reasons: z.partialRecord(z.enum(reasons), text).optional(),
  inNorway: proseSection,
  law,
});

const sampleReport = page.extend({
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

export const guidancePages = {
  incident,
  compliance,
  "compliance-check": complianceCheck,
  "sample-report": sampleReport,
};
