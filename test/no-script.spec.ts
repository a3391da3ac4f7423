import { expect } from "playwright/test";
import { test, uniqueEmail } from "./support/fixtures";
import { sites, storedFor } from "./support/site";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  const { t, pages, services } = sites.no;

  test("subscribing stores the wording that stood by the button", async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 422/);
    const email = uniqueEmail();
    await page.goto("/no/news");
    const wording = await page.locator("[data-consent]").textContent();
    const field = page.getByPlaceholder(t.news.emailPlaceholder());
    await field.fill("kari@example");
    await field.press("Enter");
    await expect(field).toHaveAccessibleDescription(t.problems.malformed.email());
    await expect(field).toBeFocused();
    await field.fill(email);
    await field.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(pages.subscribed.hero.title);
    expect(await storedFor(email, "subscribers")).toMatchObject([{ language: "no", consent_text: wording }]);
  });

  test("the second tap of a double tap on Subscribe reaches no link of the confirmation", async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await page.goto("/no/news");
    await browser.send("Animation.enable");
    await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.getByPlaceholder(t.news.emailPlaceholder()).fill(uniqueEmail());
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL("/no/subscribed");
    const link = page.getByRole("banner").getByRole("link", { name: t.nav.contact() });
    const isReached = (element) => {
      const { x, y } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 5, y + 5));
    };
    expect(await link.evaluate(isReached)).toBe(false);
    await browser.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await expect.poll(() => link.evaluate(isReached)).toBe(true);
  });

  test("the 404 page's search leads to a page", async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    await page.goto("/no/finnes-ikke");
    await page.getByRole("searchbox").fill(services[0].title);
    await page.getByRole("searchbox").press("Enter");
    await page.getByRole("main").getByRole("link", { name: services[0].title, exact: true }).first().click();
    await expect(page).toHaveURL(`/no/services/${services[0].id}`);
  });
});
