import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { test as base, expect } from "playwright/test";
import { inProject } from "../../tools/paths";

const axeSource = readFileSync(inProject("node_modules/axe-core/axe.min.js"), "utf8");

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: ({}, use) => use(process.env.SITE_URL),

  // Each test is a visitor of its own to the rate limiter.
  // biome-ignore lint/correctness/noEmptyPattern: as above
  extraHTTPHeaders: ({}, use) =>
    use({ "CF-Connecting-IP": `2001:db8:${randomUUID().slice(9, 18).replace("-", ":")}::1` }),

  /** Every test fails on a console error, a CSP report, a hydration warning or a request to another origin, unless it names it here. */
  expectedErrors: [
    async ({ context, baseURL, browserName }, use) => {
      const expected = [];
      const seen = [];
      // The other browsers warn of each header and rule that only Chromium knows.
      const levels = browserName === "chromium" ? ["error", "warning"] : ["error"];
      context.on(
        "console",
        (message) => levels.includes(message.type()) && seen.push(`${message.text()} ${message.location().url}`),
      );
      context.on("weberror", (error) => seen.push(error.error().message));
      context.on(
        "request",
        (request) => /^https?:/.test(request.url()) && !request.url().startsWith(baseURL) && seen.push(request.url()),
      );
      await use(expected);
      expect(seen.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Marks a test that `npm run test:browsers` also runs in Firefox and WebKit. */
export const everyBrowser = { tag: "@every-browser" };

export async function expectAccessible(page, { within = "html", rules = { "target-size": { enabled: true } } } = {}) {
  // Evaluated, because the CSP would refuse it as a script element.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const violations = await page.evaluate(
    async ([within, options]) => (await window.axe.run(within, options)).violations,
    [within, { rules, resultTypes: ["violations"], preload: false }],
  );
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
  expect.soft(found, page.url()).toEqual([]);
}

export const uniqueEmail = () => `o'brien+${randomUUID().slice(0, 8)}@example.no`;

export async function hydrated(page) {
  await page.locator("[data-island]").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-island][data-hydrated]")).toBeAttached();
}

/** The enquiry form, by the labels that a visitor reads. */
export function enquiryForm(page, { t }) {
  const form = page.locator("[data-island] form");
  const field = (name) => form.getByLabel(t.contact[name]());
  return {
    field,
    button: form.getByRole("button"),
    summary: form.getByRole("alert"),
    receipt: form.getByRole("status"),
    toast: page.getByRole("region", { name: t.contact.notifications() }),
    async fill(changes = {}) {
      const values = {
        firstName: "Åse",
        lastName: "Ødegård",
        email: uniqueEmail(),
        message: "Line one\n<b>Line two</b>",
        ...changes,
      };
      for (const [name, value] of Object.entries(values)) await field(name).fill(value);
      return values;
    },
  };
}
