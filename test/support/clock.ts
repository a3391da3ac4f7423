import { readFileSync } from "node:fs";
import { expect } from "playwright/test";
import { sites } from "./site";

export const due = (page, id) => page.locator(`time[data-deadline=${id}]`);

export async function open(page, url) {
  await page.goto(url);
  await expect(page.locator("[data-hydrated]")).toBeAttached();
}

export async function printed(page) {
  await page.emulateMedia({ media: "print" });
  const text = await page.getByRole("main").innerText();
  await page.emulateMedia({ media: null });
  return text;
}

export async function calendarFile(page, words = sites.en.t) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: words.incident.calendar() }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.ics$/);
  return readFileSync(await download.path(), "utf8");
}
