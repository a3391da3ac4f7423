import { expect } from "playwright/test";
import { expectAccessible, hydrated, test } from "./support/fixtures";
import { eachSite } from "./support/site";

/** Runs in the browser: what sticks out sideways, and the words that break with no hyphen. */
function layoutFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest("code, thead, .sr-only, [aria-current=page]")) continue;
    // A card in a row that scrolls may lie off the screen. Its words must fit the card.
    const edge = text.parentElement.closest(".swipe-row > li")?.getBoundingClientRect().right ?? innerWidth;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{9,}/gu)) {
      const range = new Range();
      // The first letter is left out: after a soft hyphen it also reports the hyphen's box.
      range.setStart(text, index + 1);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (new Set(boxes.map(({ top }) => top)).size > 1 || boxes[0]?.right > edge)
        faults.push(`"${word}" does not fit`);
    }
  }
  return faults;
}

const withAnswers = [
  "/search?q=test",
  "/incident?aware=2026-03-28T22:30",
  "/incident?aware=2026-03-29T02:30&tz=x",
  "/compliance/check?sector=energy&staff=60&turnover=12&balance=8&eu=yes",
  "/compliance/check?sector=energy&staff=1,200",
  "/estimate?web=large&api=large&cloud=large",
  "/estimate?web=huge",
  "/contact/sent?reference=KTR-4829",
  "/nothing-here",
];

// One tab visits a share of the pages, as opening a tab for each would cost more than the checks do.
const shares = 4;

for (const { language, routes, to } of eachSite) {
  const paths = [...routes.map((route) => route.path), ...withAnswers];
  // Across its two languages each page is checked in both themes, and on both a phone and a desktop.
  const widths = language === "no" ? [1440, 1024, 768, 320] : [320, 768, 1024, 1440];

  for (let share = 0; share < shares; share++) {
    test(`pages in ${language} are accessible, quiet and fit from 320 px, part ${share + 1}`, async ({
      page,
      expectedErrors,
    }) => {
      test.slow();
      await page.emulateMedia({ colorScheme: (share + (language === "no")) % 2 ? "dark" : "light" });
      for (const path of paths.filter((_, index) => index % shares === share)) {
        // A console error ends in the URL that caused it.
        if (path === "/nothing-here") expectedErrors.push(/status of 404.*nothing-here$/);
        await page.goto(to(path));
        await page.evaluate(() => document.fonts.ready);
        if (await page.locator("[data-island]").count()) await hydrated(page);

        for (const width of widths) {
          await page.setViewportSize({ width, height: 800 });
          expect.soft(await page.evaluate(layoutFaults), `${to(path)} at ${width} px`).toEqual([]);
        }
        await page.evaluate(() => scrollTo(0, 0));
        await expectAccessible(page);
      }
    });
  }
}
