import { expect } from "playwright/test";
import { everyBrowser, test } from "./support/fixtures";
import { sites } from "./support/site";

const { pages } = sites.no;

test("the FAQ prints with its answers", everyBrowser, async ({ page }) => {
  await page.goto("/no/faq");
  const answers = page.locator("details [id$='-answer']");
  await expect(answers.first()).toBeHidden();
  await page.emulateMedia({ media: "print" });
  expect(await answers.evaluateAll((all) => all.filter((answer) => answer.checkVisibility()).length)).toBe(
    pages.faq.sections.flatMap(({ answers = [] }) => answers).length,
  );
});
