import { expect, test } from "vitest";
import { forbiddenImports, forbiddenImportsIn } from "./imports";

test("every import in src follows the table", () => {
  expect(forbiddenImports()).toEqual([]);
});

test.each([
  ["site/routes.ts", 'import { Band } from "../ui/band";'],
  ["pages/page-for.tsx", 'const table = await import("../features/routes");'],
  ["routes/api.ts", 'import { feature } from "../features/clock/routes";'],
  ["features/search/page.tsx", 'import { readScope } from "../estimate/rules/scope";'],
  ["pages/home/home.tsx", 'export { inProject } from "../../../tools/paths";'],
  ["unlisted/new.ts", 'import type { Enquiry } from "../db/schema";'],
])("%s may not have %s", (file, source) => {
  expect(forbiddenImportsIn(file, source)).toHaveLength(1);
});
