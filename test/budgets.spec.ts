import { expect } from "playwright/test";
import { budgets, downloadsOf, phone, scriptsIn, weightOf, workerWeight } from "./bench/budgets";
import { test } from "./support/fixtures";
import { sites } from "./support/site";

test.use(phone);

const codeOf = (downloads) => Buffer.concat(scriptsIn(downloads).map(({ body }) => body)).toString();

test("the Worker is within its budget", () => {
  expect(workerWeight()).toBeLessThanOrEqual(budgets.worker);
});

for (const address of ["/", "/no", "/compliance/check"]) {
  test(`${address} loads little, and no React`, async ({ context }) => {
    const downloads = await downloadsOf(context, address);
    expect(weightOf(downloads)).toBeLessThanOrEqual(budgets.firstViewOnPhone);
    expect(weightOf(scriptsIn(downloads))).toBeLessThanOrEqual(budgets.scriptWithoutIsland);
    expect(codeOf(downloads)).not.toContain("react.dev");
  });
}

for (const address of ["/contact", "/estimate", "/incident"]) {
  test(`${address} brings React, and neither zod nor a dictionary`, async ({ context }) => {
    const downloads = await downloadsOf(context, address);
    expect(weightOf(scriptsIn(downloads))).toBeLessThanOrEqual(budgets.scriptWithForm);
    expect(codeOf(downloads)).toContain("react.dev");
    for (const trace of ["ZodError", sites.en.t.nav.skip(), sites.no.t.nav.skip()])
      expect(codeOf(downloads)).not.toContain(trace);
  });
}

test("every file that a page uses is hashed and immutable", async ({ context, request }) => {
  const fixedNames = ["/contact", "/sw.js", "/speculation-rules.json", "/manifest.webmanifest"];
  const files = (await downloadsOf(context, "/contact")).filter(({ path }) => !fixedNames.includes(path));
  expect(files.map(({ path }) => path.split(".").at(-1))).toEqual(expect.arrayContaining(["css", "js", "woff2"]));
  for (const { path } of files) {
    expect(path).toMatch(/-[\w-]{8,}\.\w+$/);
    expect((await request.get(path)).headers()["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
});
