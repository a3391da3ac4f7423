import { HtmlValidate } from "html-validate";
import { expect } from "playwright/test";
import sharp from "sharp";
import en from "../src/i18n/en/index";
import no from "../src/i18n/no/index";
import { localPath } from "../src/site/paths";
import { publicationOf } from "../src/site/publication";
import { fieldsIn } from "../tools/content/fields-in";
import { test } from "./support/fixtures";
import { eachSite } from "./support/site";

const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

/** Runs in the browser, for its HTML parser. */
function describePage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const all = (selector, read) => [...page.querySelectorAll(selector)].map(read);
  const meta = (name) => page.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.content;
  const described = {
    lang: page.documentElement.lang,
    h1s: all("h1", (heading) => heading.textContent),
    ids: all("[id]", ({ id }) => id),
    unique: {
      title: page.title,
      description: meta("description"),
      keywords: meta("keywords"),
      image: meta("og:image"),
    },
    canonical: page.querySelector("[rel=canonical]").href,
    sharing: ["og:title", "og:description", "og:url", "twitter:card", "twitter:image"].map(meta),
    hreflang: all("link[hreflang]", (link) => link.hreflang),
    links: all("a[href]:not([hreflang])", (link) => link.getAttribute("href")),
    files: all("img, script[src], link[href^='/']", (tag) => tag.getAttribute("src") ?? tag.getAttribute("href")),
    blocks: all('[type="application/ld+json"]', (script) => JSON.parse(script.textContent)),
  };
  // Prose may quote English or a {name}. The spelling test reads it.
  for (const other of page.querySelectorAll("script, code, [lang=en], .rich-text")) other.remove();
  const walker = page.createTreeWalker(page.documentElement ?? page, NodeFilter.SHOW_TEXT);
  const words = ["alt", "aria-label", "placeholder", "title"].flatMap((name) =>
    all(`[${name}]`, (tag) => tag.getAttribute(name)),
  );
  while (walker.nextNode()) words.push(walker.currentNode.data);
  return { ...described, words: [...words, described.unique.description] };
}

const stringsOf = (dictionary) =>
  fieldsIn(dictionary).flatMap(({ value }) => (typeof value === "string" ? [value] : []));
const onlyEnglish = new Set(stringsOf(en).filter((text) => !stringsOf(no).includes(text)));
const isEnglish = (text) =>
  onlyEnglish.has(text) || /(^|\s)(the|and|with|your|our|from|this|that|what|which)\s/.test(text);

for (const { language, routes, to, company } of eachSite) {
  test(`every page of the route table holds together, in ${language}`, async ({ page, request }) => {
    test.slow();
    const pages = new Map();
    for (const route of routes) {
      const address = to(route.path);
      const { onlyIn } = publicationOf(route);
      const response = await request.get(address);
      const html = await response.text();
      const found = await page.evaluate(describePage, html);
      pages.set(address, found);

      const invalid = (await validator.validateString(html)).results.flatMap(({ messages }) =>
        messages.map(({ message }) => message),
      );
      expect.soft({ address, status: response.status(), invalid, ...found }).toMatchObject({
        address,
        status: 200,
        invalid: [],
        lang: language === "no" ? "nb" : "en",
        h1s: [expect.stringMatching(/\S/)],
        canonical: company.origin + localPath(route.path, onlyIn ?? language),
        hreflang: route.unlisted || onlyIn ? [] : ["en", "nb", "x-default"],
        sharing: Array(5).fill(expect.stringMatching(/\S/)),
      });
      expect
        .soft(found.blocks[0], address)
        .toMatchObject({ "@context": "https://schema.org", name: route.entry.title });
      expect
        .soft(
          found.words.filter((text) => /undefined|NaN|\[object|\{\w+\}/.test(text)),
          address,
        )
        .toEqual([]);
      if (language === "no" && onlyIn !== "en") expect.soft(found.words.filter(isEnglish), address).toEqual([]);
    }

    for (const name of ["title", "description", "keywords", "image"]) {
      const values = [...pages.values()].map(({ unique }) => unique[name]);
      expect
        .soft(
          values.filter((value, index) => !value || values.indexOf(value) !== index),
          `shared ${name}`,
        )
        .toEqual([]);
    }

    const files = new Set();
    for (const [address, { links, files: used, unique }] of pages) {
      for (const file of used) files.add(file);
      for (const href of links.filter((link) => !/^(https?:|mailto:|tel:)/.test(link))) {
        const { pathname, hash } = new URL(href, `https://site.test${address}`);
        if (/\.\w+$/.test(pathname)) files.add(pathname);
        else if (!pages.has(pathname) || (hash && !pages.get(pathname).ids.includes(hash.slice(1))))
          expect.soft(href, `a dead link on ${address}`).toBe("");
      }
      const card = await request.get(unique.image.replace(company.origin, ""));
      expect.soft(await sharp(await card.body()).metadata()).toMatchObject({ format: "png", width: 1200, height: 630 });
    }
    for (const file of files) expect.soft((await request.get(file)).status(), file).toBe(200);
  });
}
