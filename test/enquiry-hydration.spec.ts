import { expect } from "playwright/test";
import { filledForm, send } from "./support/enquiry";
import { enquiryForm, hydrated, test } from "./support/fixtures";
import { sites, storedFor } from "./support/site";

const reference = /[A-Z]{3}-\d{4}/;
const site = sites.en;

test("what was typed before the script came stays, though a password manager added to the form", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/React error #418/);
  const held = new Promise((resolve) => page.route("**/hydrate-*.js", resolve));
  await page.goto("/contact", { waitUntil: "domcontentloaded" });
  const form = enquiryForm(page, site);
  const topic = site.services.at(-1).id;
  await form.field("topic").selectOption(topic);
  const typed = await form.fill();
  await form.field("email").evaluate((input) => input.after(document.createElement("div")));
  await (await held).continue();
  await hydrated(page);

  await expect(form.field("message")).toBeFocused();
  expect(await send(page, form)).toMatchObject({ ...typed, topic });
});

test("a post that was refused before the script came keeps its text when the script takes over", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  const form = await filledForm(page);
  await form.field("lastName").fill("");
  await page.locator("[data-island] form").evaluate((element) => element.submit());
  await expect(form.summary).toBeVisible();
  await hydrated(page);
  await form.field("lastName").fill(form.typed.lastName);
  await expect(form.summary).toBeHidden();
  expect(await send(page, form)).toMatchObject(form.typed);
  await page.reload();
  await expect(page).toHaveURL(/\/contact\?from=/);
  await expect(form.receipt).toBeVisible();
});

test("the form sends when its script never comes, and works after Back", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/, /dynamically imported module/);
  await page.route("**/hydrate-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("/contact");
  const form = enquiryForm(page, site);
  await form.fill();
  await form.button.click();
  await expect(page.getByText(reference)).toBeVisible();
  await page.goBack();
  await expect(form.button).toBeEnabled();
});

test("a field that is filled in while React is hydrating keeps its text", async ({ page }) => {
  // React schedules its work through a MessageChannel. With a dead one, only an event can make it finish.
  await page.addInitScript(() => {
    window.MessageChannel = class {
      port1 = {};
      port2 = { postMessage: () => (window.isHydrating = true) };
    };
  });
  await page.goto(`/careers/${site.jobs[0].id}#contact`);
  await page.waitForFunction(() => window.isHydrating);
  const field = enquiryForm(page, site).field("firstName");
  // As autofill does it, with no focus or key before.
  await field.evaluate((input) => {
    input.value = "Kari";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await expect(page.locator("[data-hydrated]")).toBeAttached();
  await expect(field).toHaveValue("Kari");
});

for (const [when, sabotage] of Object.entries({
  // The toast listens for a key as it mounts.
  "as it starts": () => {
    const listen = window.addEventListener;
    window.addEventListener = (type, ...rest) => {
      if (type === "keydown") throw new Error("Sabotage");
      listen(type, ...rest);
    };
  },
  "when it shows a slip": () => {
    Element.prototype.scrollIntoView = () => {
      throw new Error("Sabotage");
    };
  },
})) {
  test(`an island that throws ${when} leaves a plain form with its text`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/Sabotage/, /status of 422/);
    const held = new Promise((resolve) => page.route("**/hydrate-*.js", resolve, { times: 1 }));
    await page.goto("/contact", { waitUntil: "domcontentloaded" });
    const form = enquiryForm(page, site);
    const typed = await form.fill({ firstName: "" });
    await page.evaluate(sabotage);
    const logged = page.waitForEvent("console", (message) => message.text().includes("Sabotage"));
    await (await held).continue();
    if (when !== "as it starts") {
      await expect(page.locator("[data-hydrated]")).toBeAttached();
      await form.button.click();
    }
    await logged;
    await expect(page.locator("[data-hydrated]")).toHaveCount(0);

    await form.field("firstName").fill("Kari");
    await form.button.click();
    await expect(page).toHaveURL(/\/contact\/sent/);
    expect(await storedFor(typed.email)).toMatchObject([{ first_name: "Kari", message: typed.message }]);
  });
}

test("a browser that is too old for the script's request sends the plain form", async ({ page, expectedErrors }) => {
  expectedErrors.push(/not a function/);
  const form = await filledForm(page);
  await page.evaluate(() => delete AbortSignal.timeout);
  await form.button.click();
  await expect(page).toHaveURL(/\/contact\/sent/);
  expect(await storedFor(form.typed.email)).toHaveLength(1);
});
