import { z } from "zod";
import { date, listOf, term, text } from "./blocks";

const cveIds = "must be CVE ids, such as CVE-2026-12345, with commas between";

// A PDF or a web page often has another dash in its ids.
const cve = z
  .string()
  .transform((typed) =>
    typed
      .toUpperCase()
      .replace(/\p{Pd}/gu, "-")
      .split(/[\s,;]+/)
      .filter(Boolean),
  )
  .refine((ids) => ids.length > 0 && ids.every((id) => /^CVE-\d{4}-\d{4,}$/.test(id)), cveIds)
  .meta({ title: "CVE ids", description: "With commas between.", commaSeparated: true });

const score = "must be from 0 to 10, with one decimal and a point: 9.8";

/** The facts of a security advisory, which an article shows in a box above its text. */
export const advisory = z
  .strictObject({
    cve,
    cvssScore: z.number(score).min(0, score).max(10, score).multipleOf(0.1, score).meta({ title: "CVSS score" }),
    cvssVector: z
      .string()
      .regex(/^CVSS:[34]\.\d(\/[A-Z]{1,3}:[A-Za-z]+)+$/, "must be a whole vector, such as CVSS:3.1/AV:N/AC:L/…")
      .meta({ title: "CVSS vector" }),
    affected: term.describe("The product and its affected versions."),
    fixed: term.describe("The first versions with the fix."),
    credit: term.describe("Who found it."),
    timeline: listOf(z.strictObject({ date, event: text })),
  })
  .partial();
