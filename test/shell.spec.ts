import { expect } from "playwright/test";
import { everyBrowser, expectAccessible, test } from "./support/fixtures";
import { eachSite, sites } from "./support/site";

const { t } = sites.en;

const isBelowHeader = (element) =>
  element.getBoundingClientRect().top >= document.querySelector("header").getBoundingClientRect().bottom - 1;

test("choosing a language keeps the place, is remembered, and leaves a clean URL", async ({ page, context }) => {
  await page.goto("/search");
  expect(await context.cookies()).toEqual([]);
  await page.getByRole("banner").locator("summary").first().click();
  await expect(page.getByRole("link", { name: "English" })).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);
  // As an island does, when its answer changes.
  await page.evaluate(() => history.replaceState(null, "", "?q=gdpr#main"));
  await page.getByRole("link", { name: "Norsk" }).click();
  await expect(page).toHaveURL("/no/search?q=gdpr#main");

  await page.goto("/faq");
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await page.getByRole("banner").locator("summary").first().click();
  await expect(page.getByRole("link", { name: "English" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "English" })).toBeHidden();
});

test("the header marks the current section, and gains its shadow past 100 px", async ({ page }) => {
  await page.goto(`/services/${sites.en.services[0].id}`);
  const header = page.getByRole("banner");
  await expect(header.locator("nav:visible [aria-current]")).toHaveText(t.nav.services());
  await page.evaluate(() => scrollTo(0, 101));
  await expect(header).not.toHaveCSS("box-shadow", "none");
  await page.evaluate(() => scrollTo(0, 100));
  await expect(header).toHaveCSS("box-shadow", "none");
});

/** Runs in the browser: the header's controls that are off screen, too small, or on top of each other. */
function headerFaults() {
  const bar = document.querySelector(".header-bar");
  const parts = [...bar.querySelectorAll("a, button, summary")].filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const { bottom } = bar.getBoundingClientRect();
  const faulty = parts.filter((part, index) => {
    const box = boxes[index];
    const isOutside = box.left < 0 || box.right > innerWidth || box.top < 0 || box.bottom > bottom + 1;
    const spills = part.scrollWidth > part.clientWidth + 1;
    return isOutside || spills || box.height < 44 || box.left < boxes[index - 1]?.right - 1;
  });
  return { count: parts.length, faulty: faulty.map((part) => part.ariaLabel ?? part.textContent) };
}

for (const { language, to } of eachSite) {
  test(`the header's parts never overlap or leave the screen, at up to 200 % text, in ${language}`, async ({
    page,
  }) => {
    await page.goto(to("/search"));
    await page.evaluate(() => document.fonts.ready);
    for (const textSize of ["100%", "150%", "200%"]) {
      await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), textSize);
      for (const width of [320, 390, 1004, 1260, 1920]) {
        await page.setViewportSize({ width, height: 800 });
        const { count, faulty } = await page.evaluate(headerFaults);
        // The logo, the incident link and the menu, at the least.
        expect(count).toBeGreaterThanOrEqual(3);
        expect(faulty, `at ${width} px and ${textSize}`).toEqual([]);
        // There is always room for a name as short as the fixture's.
        await expect(page.locator("[data-logo] span"), `at ${width} px and ${textSize}`).toBeInViewport({
          ratio: 0.99,
        });
      }
    }
  });
}

test("a hash lands below the header, and the logo leads back to the top", async ({ page }) => {
  await page.goto("/#faq");
  const section = page.locator("#faq");
  await expect(section.getByRole("heading")).toBeInViewport();
  expect(await section.evaluate(isBelowHeader)).toBe(true);
  // A new load would also end at the top.
  await page.evaluate(() => document.body.toggleAttribute("data-same-load"));
  await page.locator("[data-logo]").click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page).toHaveURL("/");
  await expect(page.locator("[data-same-load]")).toBeAttached();
});

test("the keyboard skips the header, and focus is never hidden under it", async ({ page }) => {
  await page.goto("/faq");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: t.nav.skip() })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("contentinfo").getByRole("link").first().focus();
  const firstQuestion = page.locator("#item-1 summary");
  while (!(await firstQuestion.evaluate((question) => question.matches(":focus")))) {
    await page.keyboard.press("Shift+Tab");
    expect(await page.locator(":focus").evaluate(isBelowHeader)).toBe(true);
  }
});

test("the drawer takes focus, keeps it, gives it back, and closes on a link", everyBrowser, async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/search");
  const opener = page.getByRole("button", { name: t.nav.menu(), exact: true });
  const drawer = page.getByRole("dialog");
  await opener.press("Enter");
  await expect(drawer.getByRole("button", { name: t.nav.closeMenu() })).toBeFocused();
  expect((await drawer.boundingBox()).width).toBe(300);
  await expectAccessible(page);
  for (let presses = 0; presses < 15; presses++) {
    await page.keyboard.press("Tab");
    expect(await page.locator(":is(main, footer) :focus").count()).toBe(0);
  }
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();

  await page.setViewportSize({ width: 640, height: 844 });
  await page.goto("/");
  await opener.click();
  expect((await drawer.boundingBox()).width).toBe(400);
  await drawer.getByRole("link", { name: t.nav.contact() }).click();
  await expect(drawer).toBeHidden();
  await expect(page.locator("#contact")).toBeInViewport();
});

test("in a browser without popovers the drawer opens and closes", async ({ page }) => {
  // Such a browser ignores the attribute, lacks the methods, and throws on the selector.
  await page.route("/search", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(' popover="', ' data-unknown="') });
  });
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
    const { matches } = Element.prototype;
    Element.prototype.matches = function (selector) {
      return matches.call(this, selector.replace(":popover-open", ":unknown"));
    };
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/search");
  await expect(page.locator("[popover]")).toHaveCount(0);
  await expect(page.locator("dialog")).toBeHidden();
  await page.getByRole("button", { name: t.nav.menu(), exact: true }).click();
  await expect(page.locator("dialog:modal")).toBeVisible();
  await page.getByRole("button", { name: t.nav.closeMenu() }).click();
  await expect(page.locator("dialog")).toBeHidden();
});

test("one enhancement that throws stops no other", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Broken/);
  await page.addInitScript(() => {
    const { addEventListener } = window;
    // The header's shadow, which is set up before the drawer, listens for this.
    window.addEventListener = (type, ...rest) => {
      if (type !== "scroll") return addEventListener(type, ...rest);
      window.hasThrown = true;
      throw new Error("Broken");
    };
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/search");
  await page.getByRole("button", { name: t.nav.menu(), exact: true }).click();
  await expect(page.locator("dialog:modal")).toBeVisible();
  expect(await page.evaluate(() => window.hasThrown)).toBe(true);
});

test("at 400 % zoom the header leaves the screen to the page", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await page.goto("/#faq");
  await expect(page.locator("#faq")).toBeInViewport();
  await expect(page.getByRole("banner")).toBeVisible();
  await expect(page.getByRole("banner")).not.toBeInViewport();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test("the drawer and the language selector work", everyBrowser, async ({ page }) => {
    await page.goto("/faq");
    await page.getByRole("button", { name: t.nav.menu(), exact: true }).click();
    await page.getByRole("dialog").locator("summary").click();
    await page.getByRole("link", { name: "Norsk" }).click();
    await expect(page).toHaveURL("/no/faq?lang=no");
  });

  test("one question is open at a time, and can be closed", async ({ page }) => {
    await page.goto("/");
    const open = page.locator("#faq details[open]");
    for (const id of ["item-1", "item-2"]) {
      await page.locator(`#${id} summary`).click();
      await expect(open).toHaveId(id);
    }
    await page.locator("#item-2 summary").click();
    await expect(open).toHaveCount(0);
  });
});

test("nothing fades in from the browser's own colours when the stylesheet comes late", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  const fading = await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.disabled = true;
    document.body.getBoundingClientRect();
    sheet.disabled = false;
    return [...new Set(document.getAnimations().flatMap(({ transitionProperty }) => transitionProperty ?? []))];
  });
  expect(fading).toEqual([]);
});
