import { expect } from "playwright/test";
import { filledForm, send } from "./support/enquiry";
import { enquiryForm, everyBrowser, expectAccessible, hydrated, test } from "./support/fixtures";
import { sites, storedFor } from "./support/site";

// What the form carries from page to page: its text, its topic and its attachment.

const site = sites.en;
const { t } = site;

const pressContact = (page, role = "banner") =>
  page.getByRole(role).getByRole("link", { name: t.nav.contact(), exact: true }).click();

async function switchLanguage(page, language) {
  const menu = page.locator("[data-language-menu]:visible");
  await menu.locator("summary").click();
  await menu.locator(`a[href*='lang=${language}']`).click();
  await expect(page.locator("html")).toHaveAttribute("lang", language === "no" ? "nb" : "en");
}

test.describe("in a Norwegian browser", () => {
  test.use({ locale: "nb-NO" });

  test("a draft outlasts Kontakt, a change of language and a reload, in its own tab only", async ({
    page,
    context,
  }) => {
    const [norsk, english] = [enquiryForm(page, sites.no), enquiryForm(page, site)];
    const topic = site.services[0].id;
    await page.goto("/");
    await hydrated(page);
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    const { email } = await norsk.fill({ message: "Hei" });
    await norsk.field("topic").selectOption(topic);
    await page.getByRole("banner").getByRole("link", { name: sites.no.t.nav.contact() }).click();
    await expect(page).toHaveURL("/#contact");
    await expect(norsk.field("message")).toHaveValue("Hei");

    await switchLanguage(page, "en");
    await expect(english.field("email")).toHaveValue(email);
    await expect(english.field("topic")).toHaveValue(topic);

    const other = await context.newPage();
    await other.goto("/contact");
    await hydrated(other);
    await expect(enquiryForm(other, site).field("message")).toHaveValue("");
    await other.close();

    await page.reload();
    await expect(english.field("message")).toHaveValue("Hei");
    await send(page, english);
    await page.reload();
    await expect(english.receipt).toBeVisible();
    await expect(english.field("message")).toHaveValue("");
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(email);
  });
});

test("the header's Contact carries the page that it was pressed on and its topic, also into the other language", async ({
  page,
}) => {
  const { path, entry } = site.routes.find(({ kind }) => kind === "case");
  await page.goto(path);
  await pressContact(page);
  await switchLanguage(page, "no");
  await hydrated(page);
  const form = enquiryForm(page, sites.no);
  await form.fill();
  expect(await send(page, form)).toMatchObject({ sourcePage: path, topic: entry.offerings[0] });
});

test("reading about an incident does not make the next enquiry urgent", async ({ page }) => {
  await page.goto("/security-solutions/incident-response");
  await hydrated(page);
  await page.locator("[data-logo]").click();
  await expect(page).toHaveURL("/");
  await pressContact(page);
  await hydrated(page);
  const form = enquiryForm(page, site);
  await form.fill();
  expect(await send(page, form)).toMatchObject({ sourcePage: "/", topic: "general" });
});

test("on a campaign's home page, Contact neither loads the page again nor adds a step each time", async ({ page }) => {
  await page.goto("/?utm_source=linkedin");
  const steps = await page.evaluate(() => (window.steps = history.length));
  for (const role of ["banner", "contentinfo", "banner"]) await pressContact(page, role);
  await expect(page).toHaveURL("/?utm_source=linkedin#contact");
  expect(await page.evaluate(() => [window.steps, history.length])).toEqual([steps, steps + 1]);
});

test("a change of language keeps the place, and what was typed before React came", async ({ page }) => {
  await page.route("**/hydrate-*.js", () => {});
  await page.goto("/");
  const typed = await enquiryForm(page, site).fill();
  await switchLanguage(page, "no");
  const message = enquiryForm(page, sites.no).field("message");
  await expect(message).toHaveValue(typed.message);
  await expect(page.locator("#contact")).toBeInViewport({ ratio: 0.5 });
});

test("Back shows the newest draft, and nothing that has been sent", async ({ page }) => {
  const form = await filledForm(page, "/");
  await page.goto("/contact");
  await form.field("message").fill("Newer");
  await page.goBack();
  await expect(form.field("message")).toHaveValue("Newer");
  await page.goForward();
  await hydrated(page);
  await send(page, form);
  await page.goBack();
  await hydrated(page);
  await expect(form.field("message")).toHaveValue("");
});

test(
  "a picked topic stays through a change of language, another service's page and Back",
  everyBrowser,
  async ({ page }) => {
    const [first, second] = site.services;
    const picked = "penetration-testing";
    const topic = page.locator("select[name=topic]");
    async function expectPicked() {
      await hydrated(page);
      await expect(topic).toHaveValue(picked);
    }
    await page.goto(`/contact?topic=${first.id}`);
    await hydrated(page);
    await topic.selectOption(picked);
    await switchLanguage(page, "no");
    await expectPicked();
    await page.goto(`/services/${second.id}`);
    await expectPicked();
    await page.goBack();
    await expectPicked();
  },
);

test("a button's topic replaces the draft's, and the form says so, but a later pick stays", async ({ page }) => {
  const [picked] = site.services;
  const form = await filledForm(page, "/");
  await form.field("topic").selectOption(picked.id);
  await page.goto("/sample-report");
  await page.locator("main a[href^='/contact?topic=']").first().click();
  await hydrated(page);
  await expect(form.field("topic")).toHaveValue(site.pages["sample-report"].topic);
  await expect(form.field("topic")).toHaveAccessibleDescription(`${t.contact.topicReplaced()} ${picked.title}`);
  await expect(form.field("message")).toHaveValue(form.typed.message);
  await expectAccessible(page);

  await form.field("topic").selectOption("general");
  await page.reload();
  await hydrated(page);
  await expect(page.getByText(t.contact.topicReplaced())).toBeHidden();
  await switchLanguage(page, "no");
  await hydrated(page);
  expect(await send(page, enquiryForm(page, sites.no))).toMatchObject({ ...form.typed, topic: "general" });
});

test(
  "a scope is attached while the URL has it: not on another page, nor once unticked or sent",
  everyBrowser,
  async ({ page }) => {
    const scoped = "/contact?from=/estimate&web=large";
    const form = await filledForm(page, scoped);
    const attachment = form.field("attach");
    await page.goto("/estimate?web=small");
    await pressContact(page);
    await expect(form.field("message")).toHaveValue(form.typed.message);
    await expect(attachment).toBeHidden();

    await page.goto(scoped);
    await hydrated(page);
    await expect(form.field("message")).toHaveAccessibleName(
      `${t.contact.message()} ${t.contact.optionalIfAttached()}`,
    );
    await expectAccessible(page);
    await attachment.uncheck();
    await expect(page).not.toHaveURL(/web/);
    await attachment.check();
    await page.reload();
    await hydrated(page);
    const attached = expect.stringMatching(/web=large$/);
    expect(await send(page, form)).toMatchObject({ ...form.typed, sourcePage: "/estimate", attachment: attached });
    await expect(attachment).toBeHidden();
    await expect(page).not.toHaveURL(/web/);

    const { typed } = await filledForm(page, scoped);
    await attachment.uncheck();
    await send(page, form);
    expect(await storedFor(typed.email)).toMatchObject([{ attachment: null, message: typed.message }]);
  },
);

test("a link copied out of an HTML mail keeps its attachment until that is unticked", async ({ page }) => {
  const form = await filledForm(page, "/contact?from=/estimate&amp;web=small");
  await expect(form.field("attach")).toHaveValue(/web=small$/);
  await form.field("attach").uncheck();
  await expect(page).not.toHaveURL(/web/);
});

test("a stored draft of the wrong shape is ignored", async ({ page }) => {
  const wrong = { values: { firstName: "Kari", message: { a: 1 }, attachment: [1] }, topic: 7, sourcePage: null };
  const form = enquiryForm(page, site);
  await page.goto("/contact");
  for (const stored of ["{", "null", "7", '{"drafts":null}', JSON.stringify({ drafts: { enquiry: wrong } })]) {
    await page.evaluate((text) => sessionStorage.setItem("enquiry-draft", text), stored);
    await page.reload();
    await hydrated(page);
  }
  await expect(form.field("firstName")).toHaveValue("Kari");
  await expect(form.field("message")).toHaveValue("");
  await form.fill();
  expect(await send(page, form)).toMatchObject({ topic: "general", sourcePage: "/contact" });
});
