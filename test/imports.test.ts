import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../tools/paths";
import { forbiddenImportsIn, sourceFiles } from "./imports";

test("every import in src and tools follows the table", () => {
  const files = sourceFiles();
  expect(files).toEqual(expect.arrayContaining(["src/app.ts", "tools/build.ts"]));
  expect(files.flatMap((file) => forbiddenImportsIn(file, readFileSync(inProject(file), "utf8")))).toEqual([]);
});

test.each([
  ["src/site/routes.ts", 'import { Band } from "../ui/band";'],
  ["src/pages/page-for.tsx", 'const table = await import("../features/routes");'],
  ["src/routes/api.ts", 'import { feature } from "../features/clock/routes";'],
  ["src/features/search/page.tsx", 'import { readScope } from "../estimate/rules/scope";'],
  ["src/pages/home/home.tsx", 'export { inProject } from "../../../tools/paths";'],
  ["src/unlisted/new.ts", 'import type { Enquiry } from "../db/schema";'],
  ["tools/release/deploy.ts", 'import { testAll } from "../../test/run";'],
  ["tools/content/read.ts", 'import { planUpgrade } from "../upgrade/upgrade";'],
])("%s may not have %s", (file, source) => {
  expect(forbiddenImportsIn(file, source)).toHaveLength(1);
});
