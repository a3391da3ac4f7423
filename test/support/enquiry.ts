import { expect } from "playwright/test";
import { enquiryForm, hydrated } from "./fixtures";
import { sites } from "./site";

export const api = "**/api/contact*";

export async function filledForm(page, url = "/contact") {
  await page.goto(url);
  await hydrated(page);
  const form = enquiryForm(page, sites.en);
  return { ...form, typed: await form.fill() };
}

/** Presses Send, waits for the receipt, and gives the fields that were posted. */
export async function send(page, form) {
  const [request] = await Promise.all([page.waitForRequest(api), form.button.click()]);
  await expect(form.receipt).toBeFocused();
  return request.postDataJSON();
}
