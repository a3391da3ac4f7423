import { expect } from "playwright/test";
import { deviceStorage } from "../src/platform/device-storage";
import { enquiryForm, hydrated, test } from "./support/fixtures";
import { sites } from "./support/site";

const rowsIn = (page, id) =>
  page
    .locator(`#${id} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function onDevice(page) {
  const cookies = (await page.context().cookies()).map(({ name }) => name);
  const others = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ active }) => new URL(active.scriptURL).pathname),
      ...(await caches.keys()),
      ...(await indexedDB.databases()).map(({ name }) => name),
      ...Object.keys(localStorage),
      ...Object.keys(sessionStorage),
    ];
  });
  return [...new Set([...cookies, ...others])];
}

test("the headers that the page lists are on pages, errors and static files", async ({ page, request }) => {
  await page.goto("/trust");
  const listed = Object.fromEntries(
    (await rowsIn(page, "headers")).map(([name, , value]) => [name.toLowerCase(), value]),
  );
  expect(Object.keys(listed)).toContain("content-security-policy");
  for (const address of ["/trust", "/nothing", "/api/contact", "/sw.js", "/favicon.ico", sites.en.media.icons.touch]) {
    expect((await request.get(address)).headers(), address).toMatchObject(listed);
  }
});

test("a visitor who uses everything ends up with exactly what the page lists on the device", async ({ page }) => {
  const { t } = sites.en;
  for (const address of [
    "/",
    "/search?q=test",
    "/estimate?web=small",
    "/compliance/check?sector=dns&eu=yes",
    "/incident?aware=2026-03-28T22:30",
    "/contact",
  ])
    await page.goto(address);
  await hydrated(page);
  const form = enquiryForm(page, sites.en);
  await form.fill();
  await form.button.click();
  await expect(form.receipt).toBeVisible();
  expect(await onDevice(page)).toEqual([deviceStorage.serviceWorker, deviceStorage.draft]);

  await page.goto("/incident?lang=en", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: t.incident.save() }).click();
  await expect(page.getByRole("status")).toHaveText(t.incident.saved());
  await page.goto("/trust");
  const listed = (await rowsIn(page, "device")).map((cells) => cells.at(-1));
  expect((await onDevice(page)).sort()).toEqual(listed.sort());
});
