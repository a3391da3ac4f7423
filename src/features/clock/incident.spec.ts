import { expect } from "playwright/test";
import { calendarFile, due, open, printed } from "../../../test/support/clock";
import { everyBrowser, expectAccessible, test } from "../../../test/support/fixtures";
import { eachSite, sites } from "../../../test/support/site";
import { phoneHref } from "../../site/paths";

const sheetsOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;

for (const { language, to, company, pages } of eachSite) {
  test(`on a phone the numbers and the first step are one tap away, in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(to("/faq"));
    await page
      .getByRole("banner")
      .locator(`a[href="${to("/incident")}"]:visible`)
      .click();
    for (const phone of [company.incidentLine.phone, pages.incident.nationalLine.phone]) {
      await expect(page.locator(`main a[href="${phoneHref(phone)}"]`)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("heading", { name: pages.incident.firstSteps.items[0].title })).toBeInViewport();
  });

  test(`the page prints as one sheet, empty or with every deadline and a warning, in ${language}`, async ({ page }) => {
    for (const query of ["", "?aware=2162-09-28T22:30&classified=2162-09-28T23:30", "?aware=2026-01-09T10:00"]) {
      await page.goto(to(`/incident${query}`));
      expect([await sheetsOf(page, "A4"), await sheetsOf(page, "Letter")]).toEqual([1, 1]);
    }
  });
}

const { t } = sites.en;
const entry = (page, id) => page.getByRole("listitem").filter({ has: due(page, id) });
const idsIn = (calendar) => calendar.match(/^UID:.+/gm);

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

  test(
    "on a phone the clock asks, answers, and never shows deadlines beside a form that could differ",
    everyBrowser,
    async ({ page }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      await page.goto("/incident");
      const aware = page.getByLabel(t.incident.fields.aware());
      const show = page.getByRole("button", { name: t.incident.show() });
      const change = page.getByRole("link", { name: t.incident.change(), exact: true });
      const deadlines = page.locator("time[data-deadline]:visible");
      await expect(page.getByRole("main").getByRole("button")).toHaveText([t.incident.show()]);
      await aware.fill("2026-03-29T02:30");
      await show.click();
      await expect(aware).toHaveAccessibleDescription(t.incident.problems.skipped());

      await aware.fill("2026-03-28T22:30");
      await page.getByLabel(t.incident.fields.tz()).selectOption("Asia/Shanghai");
      await page.getByRole("checkbox", { name: "DORA" }).uncheck();
      await show.click();
      await expect(deadlines).toHaveCount(10);
      await expect(due(page, "gdpr-72h")).toHaveAttribute("datetime", "2026-03-31T14:30:00Z");
      await expect(aware).toBeHidden();
      const first = await calendarFile(page);
      expect(first).toContain("DTSTART:20260331T143000Z");

      await change.click();
      await expect(deadlines).toHaveCount(0);
      await show.click();
      await expect(deadlines).toHaveCount(10);

      await change.click();
      await aware.fill("2026-03-28T21:30");
      await show.click();
      const corrected = await calendarFile(page);
      expect(corrected).toContain("DTSTART:20260331T133000Z");
      expect(idsIn(corrected)).toEqual(idsIn(first));

      await change.click();
      await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(4);
      for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
      await show.click();
      await expect(page.getByRole("alert")).toContainText(t.incident.problems.rules());
      await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
    },
  );
});

test(
  "a corrected time keeps its events, and a new incident at the same time gets others",
  everyBrowser,
  async ({ page }) => {
    const idsFor = async (time) => {
      await expect(page.locator("[data-hydrated]")).toBeAttached();
      await page.getByLabel(t.incident.fields.aware()).fill(time);
      return idsIn(await calendarFile(page));
    };
    await page.goto("/incident?rules=gdpr");
    const [first] = await idsFor("2026-01-05T10:00");
    await page.reload();
    expect(await idsFor("2026-01-04T10:00")).toEqual([first]);
    await page.getByRole("link", { name: t.incident.newIncident() }).click();
    await expect(page).toHaveURL("/incident#clock");
    const others = await idsFor("2026-01-05T10:00");
    expect(others).toHaveLength(13);
    expect(others).not.toContain(first);
  },
);

test("after a link within the page and Back, the URL still says what the form says", async ({ page }) => {
  await open(page, "/incident");
  await page.locator("main a[href='#clock']").first().click();
  await page.locator("#aware").fill("2026-01-05T10:00");
  const incident = page.locator("input[name=incident]");
  const first = await incident.inputValue();
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(`aware=2026-01-05.*incident=${first}$`));
  await page.getByRole("link", { name: t.incident.newIncident() }).click();
  await expect(incident).toHaveValue("");
});

test("after Back, the URL has nothing of a change that was undone", async ({ page }) => {
  await open(page, "/incident?aware=2026-01-05T10:00");
  await page.locator("#aware").fill("2026-01-04T10:00");
  await page.getByRole("link", { name: t.nav.skip() }).press("Enter");
  await page.locator("#aware").fill("2026-01-05T10:00");
  await page.goBack();
  await expect(page).toHaveURL(/aware=2026-01-05[^#]*$/);
});

test("a half-typed time is shown if its rule is ticked, and blocks nothing if it is not", async ({ page }) => {
  await open(page, "/incident?aware=2026-01-05T10:00&rules=gdpr,dsl&edit=yes");
  const [field, show] = [page.locator("#sent-gdpr-72h"), page.getByRole("button", { name: t.incident.show() })];
  await field.press("1");
  await page.getByText(t.incident.laterTimes()).click();
  await show.click();
  await expect(field).toBeFocused();
  await page.getByRole("checkbox", { name: "GDPR" }).uncheck();
  await show.click();
  await expect(page.locator("#deadlines")).toBeFocused();
});

test("the clock starts in a browser that is never idle", async ({ page }) => {
  await page.addInitScript(() => {
    window.requestIdleCallback = (run, options) => (options?.timeout ? setTimeout(run, options.timeout) : 1);
  });
  await open(page, "/incident?aware=2026-01-05T10:00");
  await expect(page.locator("#aware")).toBeEditable();
});

test("a campaign outlasts a look at the page", async ({ page }) => {
  await open(page, "/incident?utm_source=linkedin");
  await page.getByRole("banner").getByRole("link", { name: t.nav.contact() }).click();
  await expect(page).toHaveURL(/\/contact\?.*campaign=linkedin/);
});

test("a clock that throws never shows a new time beside the old deadlines", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Sabotage/);
  await open(page, "/incident?aware=2026-01-05T10:00");
  await page.evaluate(() => {
    Date.prototype.getUTCFullYear = () => {
      throw new Error("Sabotage");
    };
  });
  await page.locator("#aware").fill("2026-01-04T10:00");
  await expect(page.locator("[data-hydrated]")).toHaveCount(0);
  await expect(page.locator("#aware")).toHaveValue("2026-01-05T10:00");
  await expect(due(page, "gdpr-72h")).toHaveAttribute("datetime", "2026-01-08T09:00:00Z");
  await page.getByRole("link", { name: t.incident.change(), exact: true }).click();
  await expect(page).toHaveURL(/edit=yes/);
});

test.describe("on a phone in Helsinki", () => {
  test.use({
    timezoneId: "Europe/Helsinki",
    viewport: { width: 390, height: 844 },
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
  });

  test("the clock follows the incident, and the server sees its times only on a reload", async ({ page }) => {
    await page.clock.setFixedTime("2026-06-05T10:00:00Z");
    await open(page, "/incident?rules=nis2");
    const requests = [];
    page.on("request", (request) => requests.push(request));
    const toldTheTimes = async () => {
      const sent = await Promise.all(
        requests.map(async (one) => [one.url(), (await one.allHeaders()).referer, one.postData()]),
      );
      return sent.filter((parts) => parts.join().includes("aware")).map(([url]) => new URL(url).pathname);
    };

    const aware = page.getByLabel(t.incident.fields.aware());
    await page.getByRole("button", { name: t.incident.now(), exact: true }).click();
    await expect(aware).toHaveValue("2026-06-05T12:00");
    await page.getByRole("button", { name: t.incident.deviceZone({ zone: "Europe/Helsinki" }) }).click();
    await expect(aware).toHaveValue("2026-06-05T13:00");
    await page.getByRole("button", { name: t.incident.show() }).click();

    const next = page.locator("[data-next-deadline]");
    await expect(next).toBeInViewport({ ratio: 1 });
    await expect(next.locator("[data-countdown]")).toHaveText("1 d 0 h 0 min left");
    await expect(page.locator(":is([aria-live], [role=status], [role=alert]) [data-countdown]")).toHaveCount(0);

    await page.clock.setFixedTime("2026-06-06T10:05:00Z");
    await entry(page, "nis2-72h").getByRole("button", { name: t.incident.markSent() }).click();
    await expect(entry(page, "nis2-72h")).toHaveAttribute("data-sent");
    await expect(entry(page, "nis2-24h").locator("[data-countdown]")).toHaveText("5 min overdue");
    await expect(due(page, "nis2-final")).toHaveAttribute("datetime", "2026-07-06T10:05:00Z");

    await page.getByRole("link", { name: t.incident.change(), exact: true }).click();
    await expect(aware).toBeFocused();
    await aware.fill("2026-06-04T08:00");
    expect(await printed(page)).toContain("Friday 5 June 2026 at 08:00");
    expect(await calendarFile(page)).toContain("DTSTART:20260605T050000Z");

    await entry(page, "nis2-final").getByText(t.incident.prefilled.open()).click();
    await entry(page, "nis2-final").getByRole("button", { name: t.incident.prefilled.copy() }).click();
    const report = await page.evaluate(() => navigator.clipboard.readText());
    for (const time of ["4 June 2026 at 08:00 UTC+3", "6 June 2026 at 13:05 UTC+3"]) expect(report).toContain(time);
    await page.evaluate(() => fetch("/robots.txt"));
    expect(requests.map((request) => request.url())).toContainEqual(expect.stringContaining("/robots.txt"));
    expect(await toldTheTimes()).toEqual([]);
    await expectAccessible(page);

    await page.reload();
    await expect(due(page, "nis2-24h")).toHaveAttribute("datetime", "2026-06-05T05:00:00Z");
    expect((await toldTheTimes())[0]).toBe("/incident");
  });

  test(
    "marking a report as sent leaves its button where it was, and a wrong order hides only what follows",
    everyBrowser,
    async ({ page }) => {
      await page.clock.setFixedTime("2026-06-08T10:00:00Z");
      await open(page, "/incident?aware=2026-06-04T08:00");
      for (const [minute, id] of ["dsl-24h", "dora-initial", "nis2-72h", "nis2-24h"].entries()) {
        await page.clock.setFixedTime(`2026-06-08T10:0${minute}:00Z`);
        const button = entry(page, id).getByRole("button").last();
        await button.hover();
        const { y } = await button.boundingBox();
        await button.click();
        await expect(entry(page, id)).toHaveAttribute("data-sent");
        expect((await button.boundingBox()).y).toBeCloseTo(y, -1);
        await expect(button).toBeFocused();
      }
      await expect(entry(page, "nis2-24h")).toContainText(t.incident.problems.outOfOrder());
      await expect(page.locator("time[data-deadline]")).toHaveCount(12);
      await expect(due(page, "nis2-final")).toHaveCount(0);
    },
  );
});
