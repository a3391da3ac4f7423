import { expect } from "playwright/test";
import { api, filledForm, send } from "./support/enquiry";
import { enquiryForm, everyBrowser, expectAccessible, hydrated, test } from "./support/fixtures";
import { sites, storedFor } from "./support/site";

const reference = /[A-Z]{3}-\d{4}/;
const site = sites.en;
const { t } = site;

for (const [language, javaScriptEnabled] of [
  ["en", true],
  ["no", false],
]) {
  test.describe(`in ${language}, ${javaScriptEnabled ? "with" : "without"} JavaScript`, () => {
    test.use({ javaScriptEnabled, locale: language === "no" ? "nb-NO" : "en-GB" });

    test(
      "a visitor corrects a slip, sends an enquiry, and it reaches D1",
      everyBrowser,
      async ({ page, expectedErrors }) => {
        const { t } = sites[language];
        const form = enquiryForm(page, sites[language]);
        if (!javaScriptEnabled) expectedErrors.push(/status of 422/);
        await page.goto("/#contact");
        if (javaScriptEnabled) await hydrated(page);

        const typed = await form.fill({ company: "Blåbær AS" });
        await form.field("email").fill("ase@example,no");
        await form.button.click();
        await expect(form.summary).toBeFocused();
        await expect(form.field("email")).toHaveAccessibleDescription(t.problems.malformed.email());
        await expect(form.field("message")).toHaveValue(typed.message);

        await form.summary.getByRole("link").click();
        await expect(form.field("email")).toBeFocused();
        await form.field("email").fill(typed.email);
        await form.button.click();
        await expect(page.getByText(t.contact.success()).last()).toBeVisible();

        expect(await storedFor(typed.email)).toMatchObject([
          {
            reference: await page.getByText(reference).textContent(),
            first_name: "Åse",
            company: "Blåbær AS",
            message: typed.message,
            language,
            topic: "general",
            source_page: "/",
            status: "new",
          },
        ]);
      },
    );

    test("the campaign and a case's topic reach the enquiry, with nothing on the device", async ({ page, context }) => {
      const { cases, routes, to } = sites[language];
      const offered = (id) => routes.find(({ entry, kind }) => entry.id === id && /service|solution/.test(kind));
      const [study] = cases;
      const [service] = study.offerings;
      await page.goto(`${to(offered(service).path)}?utm_source=linkedin&utm_campaign=nis2`);
      await page.getByRole("link", { name: study.title }).click();
      await page.locator("main a[href*='/contact?']").first().click();
      if (javaScriptEnabled) await hydrated(page);
      expect([await context.cookies(), await page.evaluate(() => sessionStorage.length)]).toEqual([[], 0]);

      const form = enquiryForm(page, sites[language]);
      const { email } = await form.fill();
      await form.button.click();
      await expect(page.getByText(reference)).toBeVisible();
      expect(await storedFor(email)).toMatchObject([{ campaign: "linkedin / nis2", topic: service }]);
    });
  });
}

test("the receipt survives a second tap, a reload, Back and a later slip", everyBrowser, async ({ page }) => {
  const form = await filledForm(page);
  await send(page, form);
  const [first] = (await form.receipt.textContent()).match(reference);
  await form.button.click();
  await expect(form.summary).toBeHidden();
  await page.reload();
  await expect(form.receipt).toContainText(first);
  await page.goto("/subscribed");
  await page.goBack();
  await expect(form.receipt).toContainText(t.contact.received() + first);
  await expect(form.field("message")).toHaveValue("");

  await form.field("firstName").fill("Kari");
  await expect(form.receipt).toHaveText(t.contact.earlier() + first);
  await page.reload();
  await expect(form.receipt).toHaveText(t.contact.earlier() + first);
  await form.button.click();
  await expect(form.summary).toBeFocused();
  await expectAccessible(page);

  await form.field("email").fill("kari@");
  await form.field("lastName").fill("Nordmann");
  await expect(form.field("lastName")).not.toHaveAttribute("aria-invalid");
  await expect(form.field("lastName")).toBeFocused();
  await expect(form.summary.getByRole("link")).toHaveText([t.problems.email(), t.problems.message()]);
  await form.fill();
  await expect(form.summary).toBeHidden();
  await send(page, form);
  await expect(form.receipt).not.toContainText(first);
});

test("text typed while it is sending stays in the form, and the receipt says so", async ({ page }) => {
  const form = await filledForm(page);
  const held = new Promise((resolve) => page.route(api, resolve));
  await form.button.click();
  await expect(form.button).toBeDisabled();
  await expect(form.button).toHaveText(t.contact.sending());
  await form.field("message").fill("One more thing");
  await (await held).continue();
  await expect(form.receipt).toContainText(t.contact.changedSince());
  await expect(form.field("message")).toBeFocused();
  await expect(form.field("message")).toHaveValue("One more thing");
  await expect(form.field("email")).toHaveValue(form.typed.email);
});

test("F8 reaches the toast and holds it, a swipe dismisses it, and left alone it goes", async ({ page }) => {
  await page.clock.install();
  const form = await filledForm(page);
  await send(page, form);
  await expect(form.toast).toContainText(t.contact.successDesc());
  await page.keyboard.press("F8");
  await expect(form.toast).toBeFocused();
  await page.clock.fastForward(9000);
  await expect(form.toast.getByRole("button")).toBeVisible();

  await form.toast.hover();
  const { x, y, width } = await form.toast.boundingBox();
  expect(width).toBe(420);
  await page.mouse.move(x + 30, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 20);
  await page.mouse.up();
  await expect(form.receipt).toBeFocused();
  await expect(form.toast.getByRole("button")).toBeHidden();

  await form.fill();
  await send(page, form);
  await expect(form.toast.getByRole("button")).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(form.toast.getByRole("button")).toBeHidden({ timeout: 1000 });
  await page.clock.fastForward(1_000_000);
  await expect(form.toast).toBeEmpty();
});

test("the pointer holds the toast, and Escape or its button dismisses it", async ({ page }) => {
  await page.clock.install();
  const form = await filledForm(page);
  const close = form.toast.getByRole("button");
  await send(page, form);
  await form.toast.hover();
  await page.clock.fastForward(9000);
  await expect(close).toBeVisible();
  await page.mouse.move(0, 0);
  await page.clock.fastForward(5000);
  await expect(close).toBeHidden({ timeout: 1000 });

  for (const dismiss of [() => close.press("Escape"), () => close.click()]) {
    await form.fill();
    await send(page, form);
    await dismiss();
    await expect(close).toBeHidden({ timeout: 1000 });
    await expect(form.receipt).toBeFocused();
  }
});

test("each failure says what is known and keeps the text, and sending again is one enquiry", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 50[23]/, /ERR_INTERNET_DISCONNECTED/);
  await page.clock.install();
  const form = await filledForm(page);
  async function sendTo(answer) {
    await page.route(api, answer, { times: 1 });
    await form.button.click();
  }

  await sendTo((route) => route.fulfill({ status: 503, json: { message: "Not stored.", errors: {} } }));
  await expect(form.toast).toContainText(`${t.contact.error()}503: Not stored.`);
  await expect(form.summary.getByRole("link", { name: site.company.phone })).toBeVisible();

  await sendTo((route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await expect(form.toast).toHaveText(`${t.contact.unconfirmed()}502: ${t.contact.safeToResend()}`);

  await context.setOffline(true);
  await form.button.click();
  await expect(form.summary).toContainText(t.contact.error() + t.contact.offline() + t.contact.otherWays());
  await context.setOffline(false);

  const lost = await new Promise((resolve) => sendTo((route) => route.fetch().then(resolve)));
  await page.clock.fastForward(20_000);
  await expect(form.summary).toContainText(t.contact.unconfirmed());

  expect(await send(page, form)).toMatchObject(form.typed);
  await expect(form.receipt).toContainText((await lost.json()).reference);
});
