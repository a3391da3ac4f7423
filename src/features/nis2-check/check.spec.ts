import { expect } from "playwright/test";
import { test } from "../../../test/support/fixtures";
import { sites } from "../../../test/support/site";

const { t, to } = sites.no;
const { compliance } = t;

test.use({ javaScriptEnabled: false });

test("a clinic that types kroner is asked until its sums make sense, and takes the answer to an enquiry", async ({
  page,
}) => {
  const field = (name) => page.getByLabel(compliance[name]());
  const submit = () => page.getByRole("button", { name: compliance.submit() }).click();
  const answer = page.locator("[data-nis2]");
  await page.goto(to("/compliance/check"));
  await page.getByRole("radio", { name: compliance.yes() }).check();
  await field("sector").selectOption("health");
  await field("staff").fill("12");
  for (const name of ["turnover", "balance"]) await field(name).fill("9 500");
  await submit();
  await expect(field("currency")).toHaveAccessibleDescription(compliance.problems.choose());

  await field("currency").selectOption("nok");
  await page.locator("#unit").selectOption("million");
  await submit();
  await expect(field("turnover")).toHaveAccessibleDescription(/9\s500\s000\s000/);
  await Promise.all([
    page.waitForEvent("load"),
    field("staff")
      .fill("13")
      .then(() => field("staff").press("Enter")),
  ]);
  await expect(answer).toHaveCount(0);
  await field("turnover").fill("9 600");
  await page.getByRole("button", { name: compliance.confirm() }).click();
  await expect(answer).toHaveAttribute("data-nis2", "essential");
  await expect(answer).toContainText(/9\s600\s000\s000/);
  await expect(field("turnover")).toHaveCount(0);

  await page.getByRole("link", { name: compliance.change() }).click();
  await expect(answer).toHaveCount(0);
  await page.locator("#unit").selectOption("thousand");
  await submit();
  await expect(answer).toHaveAttribute("data-nis2", "out");

  await page.getByRole("link", { name: compliance.discuss() }).click();
  await expect(page.getByRole("main")).toContainText(t.nis2.onlyNorwegianAct.title());
  await expect(page.getByRole("main")).toContainText(/9\s500\s000\b/);
  await expect(page.getByLabel(t.contact.topic())).toHaveValue("compliance-support");
});
