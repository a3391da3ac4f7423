import { expect } from "playwright/test";
import { calendarFile, due, open, printed } from "../../../test/support/clock";
import { test } from "../../../test/support/fixtures";
import { sites } from "../../../test/support/site";

const { t } = sites.en;

const storedUrls = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

async function save(page, { to, t: words }, outcome = "saved") {
  await open(page, to("/incident?aware=2026-03-28T22:30"));
  await page.getByRole("button", { name: words.incident.save() }).click();
  await expect(page.getByRole("status")).toHaveText(words.incident[outcome]());
}

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(/ERR_(INTERNET_DISCONNECTED|FAILED)|Manifest|status of (403|503)|fetching the script/);
});

test("the copy works out deadlines, prints and makes its calendar file, in both saved languages, until both are removed", async ({
  page,
  context,
}) => {
  await save(page, sites.no);
  await save(page, sites.en);
  expect((await storedUrls(page)).join()).not.toContain("aware");

  // The browser's own cache must not be what answers.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.route("**", (route) => route.abort());
  await context.setOffline(true);
  await open(page, "/no/incident?aware=2026-01-05T10:00&amp;tz=London");
  await expect(due(page, "gdpr-72h")).toHaveAttribute("datetime", "2026-01-08T10:00:00Z");
  expect(await calendarFile(page, sites.no.t)).toContain("DTSTART:20260108T100000Z");

  await open(page, "/");
  await expect(page.getByText(t.incident.savedCopy())).toBeVisible();
  await expect(page.locator("main a[href^='tel:']").first()).toHaveCSS(
    "background-color",
    /^color\(srgb 1 0\.69\d* 0\.21/,
  );
  await page.getByLabel(t.incident.fields.aware()).fill("2026-02-02T09:00");
  expect(await printed(page)).toContain("Thursday 5 February 2026 at 09:00");

  await page.getByRole("button", { name: t.incident.remove() }).click();
  await expect(page.getByRole("status")).toHaveText(t.incident.removed());
  expect(await storedUrls(page)).toEqual([]);
});

test("the copy outlives a failed save, answers for a firewall or a server that fails or hangs, and can be removed", async ({
  page,
  context,
}) => {
  await save(page, sites.en);
  const good = (await storedUrls(page)).sort();
  await context.route("**/no/incident", (route) => route.fulfill({ status: 503, body: "" }));
  await save(page, sites.no, "saveFailed");
  expect((await storedUrls(page)).sort()).toEqual(good);

  const answering = (status) => (route) =>
    route.fulfill({ status, contentType: "text/html", body: "<html>Blocked</html>" });
  for (const fail of [answering(403), answering(200), answering(503), () => {}]) {
    await context.route("**/incident?*", fail);
    await open(page, "/incident?aware=2026-01-05T10:00");
    await expect(page.locator("html[data-saved-copy]")).toBeAttached();
    await expect(due(page, "gdpr-72h")).toHaveAttribute("datetime", "2026-01-08T09:00:00Z");
  }
  await context.unrouteAll({ behavior: "ignoreErrors" });

  // The page loads, and then the network hangs: first the refresh of the copy, then the worker's script.
  const refresh = context.waitForEvent(
    "request",
    (request) => request.resourceType() === "fetch" && request.url().endsWith("/incident"),
  );
  await context.route(/\/(incident|sw\.js)$/, () => {});
  await open(page, "/incident?rules=gdpr");
  await refresh;
  await expect(page.getByText(t.incident.savedCopy())).toBeHidden();
  await page.getByRole("button", { name: t.incident.remove() }).click();
  await expect(page.getByRole("status")).toHaveText(t.incident.removed());
  expect(await storedUrls(page)).toEqual([]);
});
