import { expect } from "playwright/test";
import { enquiryForm, hydrated, test } from "../../../test/support/fixtures";
import { eachSite, sites } from "../../../test/support/site";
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
  await page.goto("/estimate?web=huge&cloud=small");
  await hydrated(page);
  await option(page, "api", "large").check();
  await expect(page.getByRole("status")).toContainText(t.estimate.whichSize());

  await option(page, "cloud", "notTested").check();
  await option(page, "web", "small").check();
  await page.keyboard.press("ArrowRight");
  await expectDays(page, { web: "medium", api: "large" });
  await expect(page).toHaveURL("/estimate?web=medium&api=large");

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
    await option(page, "web", "small").check();
    await page.getByRole("button", { name: t.estimate.submit() }).click();
    await expectDays(page, { web: "small" });
    await expect(page.locator("[data-days]")).toBeInViewport();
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
