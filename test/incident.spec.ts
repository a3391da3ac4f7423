import { expect } from "playwright/test";
import { phoneHref } from "../src/site/paths";
import { test } from "./support/fixtures";
import { eachSite, sites } from "./support/site";

const sheetsOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const { language, to, t, company, pages } of eachSite) {
  test(`on a phone the numbers and the first step are one tap away, in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(to("/faq"));
    await page.getByRole("banner").getByRole("link", { name: t.nav.incident() }).click();
    for (const phone of [company.incidentLine.phone, pages.incident.nationalLine.phone]) {
      await expect(page.locator(`main a[href="${phoneHref(phone)}"]`)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("heading", { name: pages.incident.firstSteps.items[0].title })).toBeInViewport();
  });

  test(`the page prints as one sheet, with or without deadlines, in ${language}`, async ({ page }) => {
    for (const query of ["", "?aware=2026-09-28T22:30"]) {
      await page.goto(to(`/incident${query}`));
      expect([await sheetsOf(page, "A4"), await sheetsOf(page, "Letter")]).toEqual([1, 1]);
      // The exceptions that make a deadline shorter stand in these sentences.
      for (const { counted } of Object.values(pages.incident.clock.deadlines))
        await expect(page.locator(".print-sheet")).toContainText(counted);
    }
  });
}

const { t } = sites.en;

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the clock names a skipped time, then gives deadlines and a calendar file, with no dead button", async ({
    page,
  }) => {
    await page.goto("/incident");
    const aware = page.getByLabel(t.incident.aware());
    await expect(page.getByRole("main").getByRole("button")).toHaveText([t.incident.show()]);
    await aware.fill("2026-03-29T02:30");
    await aware.press("Enter");
    await expect(aware).toHaveAccessibleDescription(t.incident.problems.skipped());

    await aware.fill("2026-03-28T22:30");
    await page.getByRole("checkbox", { name: "DORA" }).uncheck();
    await aware.press("Enter");
    await expect(page.locator("time[data-deadline]")).toHaveCount(7);
    await expect(page.locator("[data-deadline=gdpr-72h]")).toHaveAttribute("datetime", "2026-03-31T21:30:00Z");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: t.incident.calendar() }).click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/\.ics$/);
  });
});

test("a time that has not come yet gets a warning", async ({ page }) => {
  await page.goto("/incident?aware=2162-03-28T22:30");
  await expect(page.getByRole("alert")).toHaveText(t.incident.future());
});

test.describe("abroad", () => {
  test.use({ timezoneId: "America/New_York" });

  test("Now is the chosen zone's time, and the countdown runs outside any live region", async ({ page }) => {
    await page.clock.setFixedTime("2026-06-05T10:00:00Z");
    await page.goto("/incident?rules=gdpr", { waitUntil: "networkidle" });
    await page.getByRole("button", { name: t.incident.now(), exact: true }).click();
    await expect(page.getByLabel(t.incident.aware())).toHaveValue("2026-06-05T12:00");
    const countdown = page.locator("[data-countdown]");
    await expect(countdown).toHaveText("3 d 0 h 0 min left");
    await page.clock.setFixedTime("2026-06-08T10:05:00Z");
    await expect(countdown).toHaveText("5 min overdue");
    await expect(page.locator(":is([aria-live], [role=status], [role=alert]) [data-countdown]")).toHaveCount(0);
  });
});

test("Save for offline keeps the page without its query, shows the live one when online, and can be undone", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_(INTERNET_DISCONNECTED|FAILED)|Manifest/);
  const norwegian = sites.no.t.incident;
  const kept = () =>
    page.evaluate(async () =>
      (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
        .flat()
        .map(({ url }) => url),
    );
  await page.goto("/no/incident?aware=2026-03-28T22:30", { waitUntil: "networkidle" });
  expect(await kept()).toEqual([]);
  await page.getByRole("button", { name: norwegian.save() }).click();
  await expect(page.getByRole("status")).toHaveText(norwegian.saved());
  expect((await kept()).join()).not.toContain("aware");

  // The browser's own cache must not be what answers.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.route("**", (route) => route.abort());
  await context.setOffline(true);
  for (const address of ["/no/incident", "/incident"]) {
    await page.goto(address);
    await expect(page.locator("main a[href^='tel:']").first()).toHaveCSS("background-color", "rgb(255, 178, 56)");
    await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  }
  await expect(page.getByText(norwegian.needsNetwork())).toBeHidden();
  await page.getByRole("button", { name: norwegian.show() }).click();
  await expect(page.getByText(norwegian.needsNetwork())).toBeVisible();
  await context.setOffline(false);
  await context.unroute("**");

  await page.goto("/faq");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL)).toMatch(/\/sw\.js$/);
  await page.goto("/no/incident?aware=2026-01-05T10:00");
  await expect(page.locator("[data-deadline=gdpr-72h]")).toHaveAttribute("datetime", "2026-01-08T09:00:00Z");
  await page.getByRole("button", { name: norwegian.remove() }).click();
  await expect(page.getByRole("status")).toHaveText(norwegian.removed());
  expect(await kept()).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(1);
});
