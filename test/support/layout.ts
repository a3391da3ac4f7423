import { HtmlValidate } from "html-validate";
import { sectionsOf } from "../../src/site/routes";
import { hydrated } from "./fixtures";

// One tab visits a share of the pages, as opening a tab for each would cost more than the checks do.
export const sharesOf = (paths, size) =>
  Array.from({ length: Math.ceil(paths.length / size) }, (_, index) => paths.slice(index * size, (index + 1) * size));

const layoutsOf = (route) =>
  sectionsOf(route)?.map(({ type, style, layout }) => `${type} ${style} ${layout}`) ?? [route.kind];

/** Each page that shows a kind of page or a style of section that no page before it does. */
export function onePerLayout({ routes, to }) {
  const seen = new Set();
  const addsOne = (route) => layoutsOf(route).filter((layout) => !seen.has(layout) && seen.add(layout)).length > 0;
  return routes.filter(addsOne).map(({ path }) => to(path));
}

const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

export async function invalidIn(html) {
  const { results } = await validator.validateString(html);
  return results.flatMap(({ messages }) => messages.map(({ message }) => message));
}

/** Opens a page, and waits until nothing more will move. */
export async function visit(page, path) {
  await page.goto(path);
  await page.evaluate(() => document.fonts.ready);
  if (await page.locator("[data-island]").count()) await hydrated(page);
  await page.evaluate(() => scrollTo(0, 0));
}

/** Runs in the browser: whether the page scrolls sideways, and the words that stick out or break with no hyphen. */
function measureLayout() {
  const misfits = [];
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
      if (new Set(boxes.map(({ top }) => top)).size > 1 || boxes[0]?.right > edge) misfits.push(word);
    }
  }
  return { scrollsSideways: document.documentElement.scrollWidth > innerWidth, misfits };
}

export async function layoutAt(page, width) {
  await page.setViewportSize({ width, height: 800 });
  return page.evaluate(measureLayout);
}
