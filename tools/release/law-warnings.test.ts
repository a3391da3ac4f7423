import { expect, test } from "vitest";
import { pageSchema } from "../../src/schema/pages";
import { lawWarnings } from "./law-warnings";

const warnings = (value) =>
  lawWarnings([{ file: "page.yaml", schema: pageSchema, value }], new Date("2026-12-25")).map(({ field }) => field);

test.each([
  ["2026-06-25", []],
  ["2026-06-24", ["law.asOf"]],
  ["2025-11-09", ["law.asOf"]],
])("law checked on %s warns of %j", (asOf, expected) => {
  expect(warnings({ law: { asOf } })).toEqual(expected);
});

test.each([
  ["Not Norwegian law in early 2026.", true],
  ["This is the law as of 9 November\n2025.", true],
  ["Regelverket per 9. november 2025.", true],
  ["Ikke ifølge vår nyeste kilde.", true],
  ["The act has applied since 1 October 2025.", false],
  ["It was not yet law when we last checked.", false],
])("%j gives a second date: %s", (text, expected) => {
  expect(warnings({ body: { en: text }, law: { asOf: "2026-12-01" } })).toEqual(expected ? ["body.en"] : []);
});

test("each section's law has its own date", () => {
  const sections = ["2026-12-01", "2025-01-01"].map((asOf) => ({ type: "text", law: { asOf } }));
  expect(warnings({ sections })).toEqual(["sections.1.law.asOf"]);
});

test("a page that states no law may date what it likes", () => {
  expect(warnings({ body: { en: "We moved in early 2026." } })).toEqual([]);
});
