import { expect } from "playwright/test";
import { expectAccessible, test } from "../support/fixtures";
import { layoutAt, onePerLayout, sharesOf, visit } from "../support/layout";
import { eachSite, sites } from "../support/site";

// An entry can spoil only its own part of the page, and the narrowest screen first.
// The rest costs as much again to check, so one page of each layout stands for the others.
const checkedInFull = onePerLayout(sites.en);
const paths = eachSite.flatMap(({ routes, to }) => routes.map(({ path }) => to(path)));

// A title stands on many pages.
const warnedOf = new Set();

async function expectToFit(page, path, width) {
  const { scrollsSideways, misfits } = await layoutAt(page, width);
  expect.soft(scrollsSideways, `${path} scrolls sideways at ${width} px`).toBe(false);
  for (const word of misfits) {
    if (!warnedOf.has(word))
      console.warn(`${path}: warning: "${word}" is too long at ${width} px. See breakWordsAfter in brand.yaml`);
    warnedOf.add(word);
  }
}

for (const share of sharesOf(checkedInFull, 8)) {
  test(`${share[0]} and the next layouts are accessible, and fit a phone and a desktop`, async ({ page }) => {
    test.slow();
    for (const path of share) {
      await visit(page, path);
      for (const width of [320, 1024]) await expectToFit(page, path, width);
      await expectAccessible(page);
    }
  });
}

/** Runs in the browser. The page stays, and axe with it, which makes the check several times faster than opening each page. */
async function showMainOf(path) {
  const other = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
  document.documentElement.lang = other.documentElement.lang;
  document.querySelector("main").replaceWith(other.querySelector("main"));
  history.replaceState(null, "", path);
}

const others = paths.filter((path) => !checkedInFull.includes(path));

for (const share of sharesOf(others, 48)) {
  test(`${share[0]} and the next pages are accessible, and fit a phone`, async ({ page }) => {
    test.slow();
    await visit(page, "/privacy-policy");
    for (const path of share) {
      await page.evaluate(showMainOf, path);
      await expectToFit(page, path, 320);
      await expectAccessible(page, { within: "main", rules: { "color-contrast": { enabled: false } } });
    }
  });
}
