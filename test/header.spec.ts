import { expect } from "playwright/test";
import { expectAccessible, test } from "./support/fixtures";
import { sites } from "./support/site";

const { t, to } = sites.no;

/** Opens a page as another firm's content would make it. */
async function openWith(page, edit) {
  await page.route(`**${to("/faq")}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: edit(await response.text()) });
  });
  await page.goto(to("/faq"));
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a menu that does not fit folds into the drawer, and Contact stays on the screen", async ({ page }) => {
    const header = page.getByRole("banner");
    const menu = header.getByRole("navigation", { name: t.nav.main() });
    const button = header.getByRole("button", { name: t.nav.menu(), exact: true });
    await page.goto(to("/faq"));
    for (const width of [1009, 1280, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(menu, `at ${width} px`).toBeVisible();
      await expect(button).toHaveCount(0);
    }

    await openWith(page, (html) => html.replaceAll(t.nav.services(), "Sikkerhet for alle ".repeat(6)));
    for (const width of [1024, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(menu).toHaveCount(0);
      await expect(header.getByRole("link", { name: t.nav.contact() })).toBeInViewport({ ratio: 1 });
    }
    await button.press("Enter");
    await expect(page.getByRole("dialog").getByRole("link", { name: "Sikkerhet for alle" })).toBeVisible();
  });
});

test("a firm's name keeps clear of the alarm link on a phone", async ({ page }) => {
  await openWith(page, (html) => html.replace(/(data-logo.*?<span class=")[^"]*/s, "$1long-name"));
  const name = page.locator("[data-logo] span");
  for (const firm of ["Nordlys Sikkerhetspartner AS", "Fjordsikkerhet", "Informasjonssikkerhetspartner Nord AS"]) {
    await name.evaluate((span, text) => span.replaceChildren(text), firm);
    for (const width of [320, 360, 390, 430]) {
      await page.setViewportSize({ width, height: 800 });
      const [link, box] = [await page.locator("[data-logo]").boundingBox(), await name.boundingBox()];
      const isWrappedAway = box.y >= link.y + link.height;
      const isWhole = await name.evaluate((span) => span.scrollWidth <= span.clientWidth);
      const gap = (await page.locator(".alarm-link > span").boundingBox()).x - (box.x + box.width);
      expect(isWrappedAway || (isWhole && gap >= 16), `${firm} at ${width} px`).toBe(true);
      if (width === 390 && firm.length < 30) expect(isWrappedAway, firm).toBe(false);
    }
  }
});

test("a notice of any length stands above the header and scrolls away, and the header stays", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const words = "Webinaret om løsepengevirus er 5. juni. ".repeat(3);
  const notice = `<aside aria-label="${t.nav.notice()}" class="site-notice dark-band"><a href="/">${words}</a></aside>`;
  await openWith(page, (html) => html.replace("<header", `${notice}<header`));
  const { height } = await page.locator(".site-notice").boundingBox();
  expect((await page.getByRole("banner").boundingBox()).y).toBeCloseTo(height);
  await expectAccessible(page);
  await page.evaluate(() => scrollTo(0, 600));
  expect((await page.getByRole("banner").boundingBox()).y).toBe(0);
});
