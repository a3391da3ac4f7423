import { expect, test } from "vitest";
import { patchYaml } from "./browser/patch-yaml";

// A form's values leave out what is empty or the default, so only the text has that.
const points = "- type: points\n  title: A\n  style: grid\n";
const questions = '- type: questions\n  title: B\n  evidence: "" # Ask Kari\n';
const before = [
  { type: "points", title: "A" },
  { type: "questions", title: "B" },
];

test("a new section gets nothing of the one that it replaces", () => {
  const after = [{ type: "text", title: "C" }, before[1]];
  expect(patchYaml(points + questions, before, after)).toBe(`- type: text\n  title: C\n${questions}`);
});

test("an edited section keeps what is its own when the one above it is deleted", () => {
  const after = [{ type: "questions", title: "C" }];
  expect(patchYaml(points + questions, before, after)).toBe(questions.replace("B", "C"));
});
