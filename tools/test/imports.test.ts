import { expect, test } from "vitest";
import { forbiddenImports, forbiddenImportsIn } from "./imports";

test("every import in src follows the table", () => {
  expect(forbiddenImports()).toEqual([]);
});

test.each([
  ["ui/band.tsx", 'import { siteIn } from "../site/site";'],
  ["islands/form.tsx", 'const schema = await import("../enquiries/schema");'],
  ["pages/home/home.tsx", 'export { inProject } from "../../../tools/paths";'],
  ["unlisted/new.ts", 'import type { Enquiry } from "../db/schema";'],
])("%s may not have %s", (file, source) => {
  expect(forbiddenImportsIn(file, source)).toHaveLength(1);
});
