import { expect } from "playwright/test";
import { test } from "./support/fixtures";
import { sites } from "./support/site";

const { t, articles, categories, company, pages } = sites.no;
const screen = { width: 390, height: 844 };

test.use({ viewport: screen, hasTouch: true, isMobile: true });

/** How far below the header an element starts, in pixels. */
const gapBelowHeader = (locator) =>
  locator.evaluate(
    (element) => element.getBoundingClientRect().top - document.querySelector("header").getBoundingClientRect().bottom,
  );

test("the Norwegian home page is 13 screens at most, and fits the screen at 200 % text", async ({ page }) => {
  await page.goto("/no");
  await page.evaluate(() => document.fonts.ready);
  expect((await page.evaluate(() => document.documentElement.scrollHeight)) / screen.height).toBeLessThanOrEqual(13);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);
});

for (const path of ["/no/cases", "/no/sample-report", "/no/estimate?web=small", "/no/contact?web=small"]) {
  test(`${path} fits the screen at 200 % text`, async ({ page }) => {
    await page.goto(path);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);
  });
}

test("at 200 % text the search field has its line to itself, and the estimate breaks a word at its joint", async ({
  page,
}) => {
  const open = async (path) => {
    await page.goto(path);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  };
  await open("/no/search");
  expect((await page.getByRole("searchbox").boundingBox()).width).toBeGreaterThan(screen.width * 0.75);
  await open("/no/estimate");
  expect(await page.locator("#web legend").textContent()).toBe("Web\u00adapplikasjon");
});

test("a compact row's link is clear of its picture and its words, whatever its length", async ({ page }) => {
  await page.goto("/no");
  const rows = await page.locator(".compact-rows > li:has(.card-link)").all();
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    const link = row.locator(".card-link");
    await link.evaluate(({ firstChild }, label) => firstChild.replaceWith(label), t.cases.readMore());
    const { x, y } = await link.boundingBox();
    const [picture, words] = await Promise.all(
      ["img", "> :nth-child(2)"].map((part) => row.locator(part).boundingBox()),
    );
    expect(x).toBeGreaterThanOrEqual(picture.x + picture.width);
    expect(y).toBeGreaterThanOrEqual(words.y + words.height - 1);
  }
});

/** Runs in the browser: the email links that are wider than the room they have. */
const overflowingEmails = () =>
  [...document.querySelectorAll("a[href^='mailto:']")]
    .filter((link) => {
      const text = new Range();
      text.selectNodeContents(link);
      return text.getBoundingClientRect().right > link.closest("p, dd, li, div").getBoundingClientRect().right + 1;
    })
    .map((link) => link.outerHTML);

test.describe("with a long email address", () => {
  const longEmail = "post@nordvestlandetsikkerhetsradgivning.example";

  async function open(page, path) {
    await page.route(path, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll(company.email, longEmail) });
    });
    await page.goto(path);
    await page.evaluate(() => document.fonts.ready);
  }

  for (const path of ["/no", "/no/contact", "/no/faq", "/no/privacy-policy"]) {
    test(`${path} wraps it, and does not scroll sideways`, async ({ page }) => {
      await open(page, path);
      await expect(page.getByRole("main")).toContainText(longEmail);
      for (const width of [320, 768, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await page.evaluate(overflowingEmails), `at ${width} px`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }

  test("the footer fits the narrowest screen at 200 % text", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 800 });
    await open(page, "/no/search");
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const footer = page.getByRole("contentinfo");
    await expect(footer).toContainText(longEmail);
    expect(await footer.evaluate(({ scrollWidth }) => scrollWidth)).toBe(320);
  });
});

test("an answer that closes a longer one above it stays below the header", async ({ page }) => {
  await page.goto("/no/faq#item-1");
  await expect(page.locator("#item-1-answer")).toBeVisible();
  const question = page.locator("#item-2 summary");
  await page.keyboard.press("Shift");
  await question.evaluate((summary) => {
    // Safari does not hold the scroll position when something above it shrinks.
    document.documentElement.style.overflowAnchor = "none";
    summary.scrollIntoView();
  });
  await question.tap();
  await expect(page.locator("#item-1-answer")).toBeHidden();
  await expect.poll(() => gapBelowHeader(question)).toBeGreaterThanOrEqual(0);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a search shows its first hit, and a hit in the FAQ opens that answer under its question", async ({
      page,
    }) => {
      const { question } = pages.faq.sections.findLast(({ answers }) => answers).answers.at(-1);
      await page.goto(`/no/search?${new URLSearchParams({ q: question })}`);
      await expect(page.locator("main ol h3").first()).toBeInViewport();
      await page.getByRole("link", { name: question }).tap();
      const item = page.locator("details[open]");
      await expect(item.locator("summary")).toHaveText(question);
      await expect(item.locator("[id$='-answer']")).toBeInViewport();
      expect(await gapBelowHeader(item)).toBeGreaterThanOrEqual(0);
    });

    test("a news filter comes back with an article in view", async ({ page }) => {
      await page.goto("/no/news");
      await page.getByRole("link", { name: categories[articles[0].category].title, exact: true }).first().tap();
      await page.waitForURL(/category=/);
      await expect(page.getByRole("heading", { name: articles[0].title })).toBeInViewport();
    });

    test("the page stands still behind the open drawer", async ({ page }) => {
      await page.goto("/no/faq");
      await page.getByRole("button", { name: t.nav.menu(), exact: true }).tap();
      await expect(page.getByRole("dialog")).toBeVisible();
      const session = await page.context().newCDPSession(page);
      // Unlike a wheel event, this returns when the scrolling has ended.
      const scroll = () =>
        session.send("Input.synthesizeScrollGesture", {
          x: 40,
          y: 600,
          yDistance: -200,
          speed: 5000,
          gestureSourceType: "mouse",
        });
      await scroll();
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await page.getByRole("button", { name: t.nav.closeMenu() }).tap();
      await scroll();
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    });
  });
}
