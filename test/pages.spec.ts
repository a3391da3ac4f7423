import { expect } from "playwright/test";
import en from "../src/i18n/en/index";
import no from "../src/i18n/no/index";
import { fieldsIn } from "../tools/content/fields-in";
import { expectAccessible, test } from "./support/fixtures";
import { layoutAt, onePerLayout, sharesOf, visit } from "./support/layout";
import { eachSite, sites } from "./support/site";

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

// Each holds other kinds of Markdown.
const articles = sites.no.routes.filter(({ kind }) => kind === "article").map(({ path }) => path);

// The content checks see each layout in English and the light theme. Here it is dark, and has Norwegian's long words.
const rounds = [
  {
    colorScheme: "dark",
    paths: [...new Set([...onePerLayout(sites.no), ...[...articles, ...withAnswers].map(sites.no.to)])],
    widths: [1440, 1024, 768, 320],
  },
  { colorScheme: "light", paths: withAnswers, widths: [320, 768, 1024, 1440] },
];

for (const { colorScheme, paths, widths } of rounds) {
  for (const share of sharesOf(paths, 10)) {
    test(`${share[0]} and the next pages are accessible, quiet and fit from 320 px`, async ({
      page,
      expectedErrors,
    }) => {
      test.slow();
      // A console error ends in the URL that caused it.
      expectedErrors.push(/status of 404.*nothing-here$/);
      await page.emulateMedia({ colorScheme });
      for (const path of share) {
        await visit(page, path);
        for (const width of widths)
          expect
            .soft(await layoutAt(page, width), `${path} at ${width} px`)
            .toEqual({ scrollsSideways: false, misfits: [] });
        await expectAccessible(page);
      }
    });
  }
}

/** Runs in the browser, for its HTML parser. */
function wordsOf(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const valuesOf = (selector, name) => [...page.querySelectorAll(selector)].map((tag) => tag.getAttribute(name));
  const metas = ["[name=description]", "[name=keywords]", "[property='og:image']"];
  const listing = [page.title, ...metas.flatMap((meta) => valuesOf(meta, "content"))];
  // Prose may quote English or a {name}.
  for (const other of page.querySelectorAll("script, code, body [lang=en], .rich-text")) other.remove();
  const words = ["alt", "aria-label", "placeholder", "title"].flatMap((name) => valuesOf(`[${name}]`, name));
  const walker = page.createTreeWalker(page.documentElement, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) words.push(walker.currentNode.data);
  return { listing, words: [...words, listing[1]] };
}

const stringsOf = (dictionary) =>
  fieldsIn(dictionary).flatMap(({ value }) => (typeof value === "string" ? [value] : []));
const onlyEnglish = new Set(stringsOf(en).filter((text) => !stringsOf(no).includes(text)));
const isEnglish = (text) =>
  onlyEnglish.has(text) || /(^|\s)(the|and|with|your|our|from|this|that|what|which)\s/.test(text);
const isBroken = (text) => /undefined|NaN|\[object|\{\w+\}/.test(text);

for (const { language, routes, to } of eachSite) {
  test(`each page in ${language} has a listing of its own, and no broken or untranslated text`, async ({
    page,
    request,
  }) => {
    const listings = [];
    for (const route of routes) {
      const { listing, words } = await page.evaluate(wordsOf, await (await request.get(to(route.path))).text());
      listings.push(...listing.map((value, index) => `${index} ${value}`));
      expect.soft(listing, route.path).toEqual(Array(route.entry.keywords ? 4 : 3).fill(expect.stringMatching(/\S/)));
      expect(words, route.path).toContainEqual(expect.stringContaining(sites[language].t.nav.skip()));
      expect.soft(words.filter(isBroken), route.path).toEqual([]);
      if (language === "no" && route.entry.onlyIn !== "en")
        expect.soft(words.filter(isEnglish), route.path).toEqual([]);
    }
    expect(listings.filter((value, index) => listings.indexOf(value) !== index)).toEqual([]);
  });
}
