import { expect, test } from "vitest";
import { z } from "zod";
import { date, listing, text } from "../../../src/schema/blocks";
import { shapeOf } from "./shape";
import { readYaml } from "./yaml";

const schema = z.strictObject({ ...listing, date, file: z.string(), law: z.object({ sources: text }).optional() });
const read = (yaml) => readYaml("a.yaml", yaml, shapeOf(schema));

test.each([
  ["2026-06-05T09:00:00+02:00", "2026-06-05"],
  ["2026-06-05T22:30:00Z", "2026-06-06"],
  ["2026-01-05T22:30:00.000Z", "2026-01-05"],
  ["2026-06-05 18:00:00 -0700", "2026-06-06"],
  ["2026-06-05 23:30", "2026-06-05"],
  ["05.06.2026", "2026-06-05"],
  ["05.06.2026 23:30", "2026-06-05"],
  ["5.6.2026", "2026-06-05"],
  ["2026-6-5", "2026-06-05"],
  ["5. mai 2026", "2026-05-05"],
  ["June 5, 2026", "2026-06-05"],
])("the date %s is %s in Oslo", (typed, day) => {
  expect(read(`date: ${typed}`).value).toEqual({ date: day });
});

test.each(["05/06/2026", "05.06.26", "31.06.2026"])("the date %s is not guessed at", (typed) => {
  expect(date.safeParse(read(`date: ${typed}`).value.date).error.issues[0].message).toContain("must be a real date");
});

test.each([
  ["title: Lesson # 1 from the breach", 1],
  ["title: #StopRansomware", 1],
  ["title: Why C # is safer", 1],
  ["title:\n  en: Fine\n  no: Lærdom # to", 3],
  ["title: We joined\n  #StopRansomware today", 1],
  ["title: [Update]", 1],
  ["keywords:\n  - a\n  - #StopRansomware", 3],
  ["file: Report # 2.pdf", 1],
])("%j is told to use quotes", (yaml, line) => {
  expect(read(yaml).problems).toMatchObject([{ line, message: expect.stringContaining("'single quotes'") }]);
});

test("a comment is a comment, and an optional field with nothing in it is left out", () => {
  const { value, problems } = read(
    "title: # both\n  en: 'Lesson # 1' # short\n  # Checked\n  no: C#\nfile: a.pdf # or a URL\nlaw:\n  sources: { en: '', no: null }",
  );
  expect(problems).toEqual([]);
  expect(value).toEqual({ title: { en: "Lesson # 1", no: "C#" }, file: "a.pdf" });
});

test("keywords may be a list, of any words", () => {
  expect(read("keywords:\n  en: [null, 1.50]\n  no:\n    - a # checked").value).toEqual({
    keywords: { en: "null, 1.50", no: "a" },
  });
});
