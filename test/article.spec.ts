import { expect } from "playwright/test";
import { test } from "./support/fixtures";

const advisory = "/news/gateway-advisory";

test("an advisory is found by its CVE id, and shows its facts", async ({ page }) => {
  await page.goto("/no/search?q=cve-2026-99902");
  await page
    .getByRole("main")
    .getByRole("link", { name: /Example Gateway/ })
    .click();
  const facts = page.getByRole("region", { name: "Sårbarheten i korte trekk" });
  await expect(facts.getByRole("link", { name: "CVE-2026-99902" })).toHaveAttribute(
    "href",
    /^https:\/\/www\.cve\.org\/.*99902$/,
  );
  await expect(facts.getByRole("definition").nth(1)).toHaveText("9,8 av 10, kritisk");
  await expect(facts.getByRole("listitem").first()).toHaveText("5. januar 2026Reported to the vendor");
});

test("a diagram that is opened by itself keeps its styles, in a sandbox", async ({ page }) => {
  await page.goto(advisory);
  await page.goto(await page.getByRole("figure").getByRole("img").getAttribute("src"));
  await expect(page.locator("rect").first()).toHaveCSS("fill", "none");
  // A sandboxed document has no origin, and runs no script.
  expect(await page.evaluate(() => self.origin)).toBe("null");
});
