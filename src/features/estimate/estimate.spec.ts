import { expect } from "playwright/test";
import { enquiryForm, hydrated, test } from "../../../test/support/fixtures";
import { eachSite, sites, storedFor } from "../../../test/support/site";
import { targets } from "./rules/scope";

const { t, pages } = sites.en;
const figures = pages.estimate.targets;

function daysOf(scope) {
  const total = (end) => Object.entries(scope).reduce((sum, [id, size]) => sum + figures[id].sizes[size].days[end], 0);
  return `${total("from")}-${total("to")}`;
}

const option = (page, target, size) =>
  page.getByRole("group", { name: figures[target].title }).getByRole("radio", { name: t.estimate[size]() });
const expectDays = (page, scope) => expect(page.locator("[data-days]")).toHaveAttribute("data-days", daysOf(scope));

test("the answer and the URL follow each choice, and go on into the other language and an enquiry", async ({
  page,
}) => {
  await page.goto("/estimate?utm_source=mail&web=huge&cloud=small");
  await hydrated(page);
  await option(page, "api", "large").check();
  await expect(page.getByRole("status")).toContainText(t.estimate.whichSize());

  await option(page, "cloud", "notTested").check();
  await option(page, "web", "small").check();
  await page.keyboard.press("ArrowRight");
  await expectDays(page, { web: "medium", api: "large" });
  await expect(page).toHaveURL("/estimate?utm_source=mail&web=medium&api=large");

  await page.getByRole("link", { name: t.estimate.enquire() }).click();
  await expect(enquiryForm(page, sites.en).field("attach")).toHaveValue(/estimate\?web=medium&api=large/);
  await page.goBack();
  await hydrated(page);
  await option(page, "api", "small").check();

  await page.locator("[data-language-menu] summary:visible").click();
  await page.getByRole("link", { name: "Norsk" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await expectDays(page, { web: "medium", api: "small" });
});

test("a link copied out of an HTML mail gives way to a new choice, also after a reload", async ({ page }) => {
  await page.goto("/estimate?web=small&amp;api=large");
  await hydrated(page);
  await option(page, "api", "small").check();
  await page.reload();
  await expectDays(page, { web: "small", api: "small" });
});

test("after a link within the page and Back, the URL still says what the form says", async ({ page }) => {
  await page.goto("/estimate?web=huge");
  await hydrated(page);
  await page.getByRole("status").getByRole("link").click();
  await option(page, "web", "small").check();
  await page.goBack();
  await expect(page).toHaveURL("/estimate?web=small");
});

test("a choice made before the script arrives is counted", async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/assets/estimator-*", (route) => released.then(() => route.continue()));
  await page.goto("/estimate", { waitUntil: "domcontentloaded" });
  await option(page, "internal", "medium").check();
  release();
  await expectDays(page, { internal: "medium" });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the estimate is a plain form", async ({ page }) => {
    await page.goto("/estimate");
    await expect(page.locator("form .dark-band"), "the bar that is for phones").toBeAttached();
    await expect(page.locator("form .dark-band")).toBeHidden();
    await option(page, "web", "small").check();
    await page.getByRole("button", { name: t.estimate.submit() }).click();
    await expectDays(page, { web: "small" });
    await expect(page.locator("[data-days]")).toBeInViewport();
  });

  test("what is shown, printed and sent is the size that was chosen last", async ({ page }) => {
    await page.goto("/estimate?web=small&cloud=small");
    const cloud = page.getByRole("group", { name: figures.cloud.title });
    await cloud.getByText(t.estimate.large()).click();
    await expectDays(page, { web: "small", cloud: "large" });
    await expect(cloud.locator("[aria-current]")).toContainText(t.estimate.large());

    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("table")).toContainText(figures.cloud.sizes.large.text);
    const printedOn = Date.parse(
      await page
        .locator("#answer")
        .getByText(/^\d+ \w+ \d{4}$/)
        .filter({ visible: true })
        .innerText(),
    );
    expect(Math.abs(Date.now() - printedOn)).toBeLessThan(2 * 86_400_000);
    await page.emulateMedia({ media: "screen" });

    await page.getByRole("link", { name: t.estimate.enquire() }).click();
    const form = enquiryForm(page, sites.en);
    const { email } = await form.fill({ message: "" });
    await form.button.click();
    await expect(page).toHaveURL(/sent/);
    expect(await storedFor(email)).toMatchObject([{ attachment: expect.stringMatching(/web=small&cloud=large$/) }]);
  });
});

test("the largest scope and the supplier facts each print on one sheet", async ({ page }) => {
  const largest = `/estimate?${targets.map((target) => `${target}=large`).join("&")}`;
  for (const path of eachSite.flatMap(({ to }) => [to(largest), to("/supplier-facts")])) {
    await page.goto(path);
    const pdf = await page.pdf({ format: "A4" });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), path).toHaveLength(1);
  }
});
