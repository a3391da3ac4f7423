import { expect, test } from "vitest";
import { send } from "../../../../test/worker/client";
import { wholeSiteIn } from "../../../../test/worker/site";
import { stringsIn } from "../../../i18n/strings";
import { pathOf } from "../../../site/routes";
import { targets } from "../rules/scope";

const site = wholeSiteIn("en");
const figures = site.pages.estimate.targets;
const [web, api] = [figures.web.sizes.small, figures.api.sizes.large];
const [from, to] = [web.days.from + api.days.from, web.days.to + api.days.to];

/** Without the island's props, which hold every string whether it is shown or not. */
const pageAt = async (path) => (await send(path)).text.replace(/data-props="[^"]*"/g, "");

test.each(["", "/no"])("%s/estimate answers a scope in its URL", async (prefix) => {
  expect(await pageAt(`${prefix}/estimate?web=small&api=large`)).toContain(`data-days="${from}-${to}"`);
  expect(await pageAt(`${prefix}/estimate`)).not.toContain("data-days");
});

test("an unknown size gets a question, and no figure", async () => {
  const page = await pageAt("/estimate?web=<b>huge&api=large");
  expect(page).toContain(`${figures.web.title}: ${stringsIn("en").estimate.whichSize()}`);
  expect(page).not.toContain("data-days");
});

test("the enquiry link opens the form with the scope attached, and an empty message", async () => {
  const [, link] = (await pageAt("/estimate?web=small&api=large")).match(/href="(\/contact\?[^"]*web=[^"]*)"/);
  const page = await pageAt(link.replaceAll("&amp;", "&"));
  const [, attachment] = page.match(/name="attachment"[^>]*value="([^"]*)/);
  for (const part of [web.text, api.text, `${from}–${to}`, "/estimate?web=small&amp;api=large"])
    expect(attachment).toContain(part);
  expect(page).toContain("></textarea>");
  expect(await pageAt("/contact?web=huge")).not.toContain('name="attachment"');
});

test("the table of tester days runs from the estimate's smallest figure to its largest", async () => {
  const solution = site.solutions.find(({ sections }) => sections.some(({ from }) => from === "/estimate"));
  const page = await pageAt(pathOf("solutions", solution));
  for (const { title, sizes } of targets.map((target) => figures[target]))
    expect(page).toMatch(new RegExp(`>${title}</th><td[^>]*>${sizes.small.days.from}–${sizes.large.days.to}<`));
});
