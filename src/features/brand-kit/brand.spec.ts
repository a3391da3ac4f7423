import { readFileSync } from "node:fs";
import { expect } from "playwright/test";
import { expectAccessible, hydrated, test } from "../../../test/support/fixtures";
import { sites } from "../../../test/support/site";

const { t } = sites.en;

test("the brand gate refuses a wrong key, opens to the right one, and locks on reload", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 403/);
  await page.goto("/brand-assets");
  await hydrated(page);
  const key = page.getByLabel(t.brand.key());
  await key.fill("guess");
  await key.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(t.brand.wrongKey());
  await key.fill("key for the tests");
  await page.getByRole("button", { name: t.brand.submit() }).click();

  const logos = page.locator("img[src^='blob:']");
  await expect
    .poll(() => logos.evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth)))
    .toEqual([400, 600, 300, 400, 300, 200]);
  expect((await logos.first().boundingBox()).width).toBe(200);
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: t.common.download() }).first().click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/-logo-standard\.svg$/);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<svg /);
  const [preview] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: t.brand.preview() }).first().click(),
  ]);
  await expect(preview.locator("svg:root")).toBeVisible();

  await page.reload();
  await expect(key).toBeVisible();
});

test("the brand key waits for a slow script, and the white logo's preview has a dark ground", async ({
  page,
  context,
}) => {
  const held = new Promise((resolve) => page.route("**/hydrate-*.js", resolve));
  await page.goto("/brand-assets", { waitUntil: "domcontentloaded" });
  await page.getByLabel(t.brand.key()).fill("key for the tests");
  const script = await held;
  await page.keyboard.press("Enter");
  await script.continue();

  const white = page.getByRole("listitem").filter({ has: page.locator("[download$='-white.svg']") });
  const [preview] = await Promise.all([
    context.waitForEvent("page"),
    white.getByRole("link", { name: t.brand.preview() }).click(),
  ]);
  await expect(preview.locator("svg > rect")).toHaveCSS("fill", "rgb(10, 26, 36)");
});
