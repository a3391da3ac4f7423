import { expect } from "playwright/test";
import { filledForm } from "./support/enquiry";
import { enquiryForm, hydrated, test } from "./support/fixtures";
import { sites } from "./support/site";

const { t } = sites.en;

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** Taps twice on one spot, and gives the links, buttons and forms that the taps reached, also on the next page. */
async function doubleTap(page, target, gapMs, outcome) {
  const reached = [];
  await page.exposeFunction("reached", (text) => reached.push(text));
  const listen = () =>
    addEventListener(
      "click",
      ({ target }) => {
        const control = target.closest("a, button, form");
        if (control) window.reached(control.textContent);
      },
      true,
    );
  await page.addInitScript(listen);
  await page.evaluate(listen);
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(target).toBeEnabled();
  const { x, y, height } = await target.boundingBox();
  // The shield's time is the browser's own. It is stopped and set, so that a busy machine cannot stretch the gap.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.touchscreen.tap(x + 20, y + height / 2);
  await expect(outcome).toBeVisible();
  await page.evaluate((ms) => {
    for (const animation of document.getAnimations()) animation.currentTime = ms;
  }, gapMs);
  await page.touchscreen.tap(x + 20, y + height / 2);
  // A click follows its touch by a moment.
  await page.waitForTimeout(200);
  return reached;
}

const button = (page, name) => page.getByRole("button", { name }).filter({ visible: true }).first();

for (const gapMs of [150, 450]) {
  test.describe(`with two taps ${gapMs} ms apart`, () => {
    test("a report is marked as sent, and stays so", async ({ page }) => {
      await page.goto("/incident?aware=2026-01-05T10:00&rules=gdpr");
      await hydrated(page);
      const sent = page.locator("[data-sent]");
      expect(await doubleTap(page, button(page, t.incident.markSent()), gapMs, sent)).toHaveLength(1);
      await expect(sent).toHaveCount(1);
    });

    test("the second reaches nothing of the enquiry form, which has scrolled to its errors", async ({ page }) => {
      await page.goto("/contact");
      await hydrated(page);
      const form = enquiryForm(page, sites.en);
      expect(await doubleTap(page, form.button, gapMs, form.summary)).toHaveLength(1);
    });

    test("the second reaches nothing of the NIS2 check's next page", async ({ page }) => {
      await page.goto("/compliance/check");
      const submit = button(page, t.compliance.submit());
      expect(await doubleTap(page, submit, gapMs, page.locator("[role=alert], [data-nis2]"))).toHaveLength(1);
    });

    test("the offline copy is saved, and not removed again", async ({ page }) => {
      await page.goto("/incident");
      await hydrated(page);
      const saved = page.getByText(t.incident.saved());
      expect(await doubleTap(page, button(page, t.incident.save()), gapMs, saved)).toHaveLength(1);
      await expect(saved).toBeVisible();
    });

    test("Subscribe with a bad address shows why, and opens nothing", async ({ page, expectedErrors }) => {
      expectedErrors.push(/status of 422/);
      await page.goto("/news");
      await page.getByPlaceholder(t.news.emailPlaceholder()).fill("kari@example");
      const alert = page.getByRole("alert");
      expect(await doubleTap(page, button(page, t.news.subscribe()), gapMs, alert)).toHaveLength(1);
      await expect(alert).toHaveText(t.problems.malformed.email());
      await expect(page).toHaveURL("/news");
    });
  });
}

test("in the phone's menu, a tap on Contact counts while the list of languages is open", async ({ page }) => {
  await page.goto("/faq");
  await button(page, t.nav.menu()).tap();
  const drawer = page.getByRole("dialog");
  await drawer.locator("summary").tap();
  await drawer.getByRole("link", { name: t.nav.contact() }).tap();
  await expect(page).toHaveURL(/\/contact\?/);
});

test("a toast that comes up where Send was tapped still goes, and a finger can swipe it away", async ({ page }) => {
  await page.clock.install();
  const form = await filledForm(page);
  const close = form.toast.getByRole("button");
  async function tapSend() {
    await form.button.evaluate((button) => button.scrollIntoView({ block: "end", behavior: "instant" }));
    await form.button.tap({ position: { x: 100, y: 5 } });
    await expect(close).toBeVisible();
    await expect(page.locator(".double-tap-shield")).toHaveCount(0);
  }
  await tapSend();
  await page.clock.fastForward(5000);
  await expect(close).toBeHidden({ timeout: 1000 });

  await form.fill();
  await tapSend();
  const { x, y } = await form.toast.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const touch = (type, by) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + by, y: y + 30 }] });
  await touch("touchStart", 30);
  await touch("touchMove", 70);
  await expect(close).toBeVisible();
  await touch("touchMove", 90);
  await expect(close).toBeHidden({ timeout: 1000 });
});
