import { createHmac } from "node:crypto";
import { expect } from "playwright/test";
import { expectAccessible, test, uniqueEmail } from "../../test/support/fixtures";
import { sites, storedFor } from "../../test/support/site";

test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

const { desk } = sites.en.t;

/** The link that the mail would bring, signed with the secret in test/support/server.vars. */
function linkTo(reference) {
  const expires = Math.floor(Date.now() / 1000) + 3600;
  const signature = createHmac("sha256", "secret for the tests").update(`desk ${reference} ${expires}`).digest("hex");
  return `/desk/${reference}?token=${expires}-${signature.slice(0, 32)}`;
}

async function openDesk(page) {
  const data = { firstName: "Åse", lastName: "Ødegård", email: uniqueEmail(), message: "Hei" };
  const link = linkTo((await (await page.request.post("/api/contact", { data })).json()).reference);
  await page.goto(link);
  return { link, stored: async () => (await storedFor(data.email))[0] };
}

const buttonFor = (page, status) => page.getByRole("button", { name: desk.statuses[status](), exact: true });

async function tapTwice(page, { x, y, width, height }, gap) {
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(gap);
  }
}

for (const gap of [150, 450])
  test(`two taps ${gap} ms apart store the status that was tapped, and its note once`, async ({ page }) => {
    const { stored } = await openDesk(page);
    const statuses = ["spam", "new", "replied", "closed"];
    for (const status of statuses) {
      // Writing a note scrolls the page, and the next page starts at its top.
      await page.getByLabel(desk.note()).fill("Rang");
      await page.evaluate(() => scrollTo(0, 9999));
      const box = await buttonFor(page, status).boundingBox();
      await tapTwice(page, box, gap);
      await expect(page.locator("[data-status]")).toHaveAttribute("data-status", status);
      expect(await buttonFor(page, status).boundingBox()).toEqual(box);
    }
    const { status, note } = await stored();
    expect([status, note.match(/\w+(?=: Rang)/g)]).toEqual(["closed", statuses]);
  });

test("two taps on a page that a colleague has outdated overwrite nothing, until its box is ticked", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/409/);
  const { link, stored } = await openDesk(page);
  await page.request.post(link, { form: { status: "replied" } });
  await tapTwice(page, await buttonFor(page, "spam").boundingBox(), 450);
  await expect(page.getByRole("alert")).toHaveText(desk.outdated());
  expect((await stored()).status).toBe("replied");
  await expectAccessible(page);

  await page.getByLabel(desk.changeAnyway()).check();
  await buttonFor(page, "closed").tap();
  await expect(page.locator("[data-status]")).toHaveAttribute("data-status", "closed");
});
