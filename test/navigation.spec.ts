import { expect } from "playwright/test";
import { test } from "./support/fixtures";
import { sites } from "./support/site";
import { chromiumFlags, findChromium } from "./tools/chromium";

const { t } = sites.en;

// Playwright turns the back and forward cache off, unless told not to, and the headless shell must be asked for it.
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [...chromiumFlags, "--enable-bfcache"],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

test("a link is prefetched on intent, and a language link never is", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const [candidates, ready] = [[], []];
  session.on("Preload.preloadingAttemptSourcesUpdated", ({ preloadingAttemptSources }) =>
    candidates.push(...preloadingAttemptSources.map(({ key }) => key.url)),
  );
  session.on(
    "Preload.prefetchStatusUpdated",
    ({ prefetchUrl, status }) => status === "Ready" && ready.push(new URL(prefetchUrl).pathname),
  );
  await session.send("Preload.enable");
  await page.goto("/faq", { waitUntil: "networkidle" });
  await page.getByRole("banner").locator("summary").first().click();
  expect(ready).toEqual([]);

  const link = page.getByRole("banner").getByRole("link", { name: t.nav.services() });
  await link.hover();
  await expect.poll(() => ready).toEqual(["/services"]);
  await link.click();
  await expect(page).toHaveURL("/services");
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].deliveryType)).toBe(
    "navigational-prefetch",
  );
  expect(candidates).not.toEqual([]);
  expect(candidates.join()).not.toContain("lang=");
});

test("Back comes from the browser's cache", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => console.info(`restored: ${persisted}`)));
  await page.getByRole("banner").locator('nav a[href="/about"]:visible').click();
  await page.waitForURL("/about");
  const restored = page.waitForEvent("console", (message) => message.text().startsWith("restored"));
  await page.evaluate(() => history.back());
  expect((await restored).text()).toBe("restored: true");
});
