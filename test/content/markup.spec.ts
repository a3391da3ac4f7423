import { expect } from "playwright/test";
import sharp from "sharp";
import { test } from "../support/fixtures";
import { invalidIn } from "../support/layout";
import { eachSite, sites } from "../support/site";

/** Runs in the browser, for its HTML parser. */
function describePage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const all = (selector, read) => [...page.querySelectorAll(selector)].map(read);
  const meta = (name) => page.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.content;
  return {
    lang: page.documentElement.lang,
    h1s: all("h1", (heading) => heading.textContent),
    ids: all("[id]", ({ id }) => id),
    canonical: page.querySelector("[rel=canonical]")?.getAttribute("href"),
    card: meta("og:image"),
    sharing: ["description", "og:title", "og:description", "og:url", "twitter:card", "twitter:image"].map(meta),
    hreflang: all("link[hreflang]", (link) => link.hreflang),
    links: all("a[href]:not([hreflang])", (link) => link.getAttribute("href")),
    files: all("img, script[src], link[href^='/']", (tag) => tag.getAttribute("src") ?? tag.getAttribute("href")),
    blocks: all('[type="application/ld+json"]', (script) => JSON.parse(script.textContent)),
  };
}

const someText = expect.stringMatching(/\S/);

for (const { language, routes, to, company } of eachSite) {
  test(`every page in ${language} is whole and valid, and its links and files are there`, async ({ page, request }) => {
    // No count of pages may run it out of time.
    test.setTimeout(60_000 + routes.length * 3000);
    expect(routes.map(({ path }) => path)).toContain("/");

    const pages = new Map();
    for (const route of routes) {
      const path = to(route.path);
      const { onlyIn } = route.entry;
      const response = await request.get(path);
      const html = await response.text();
      const found = await page.evaluate(describePage, html);
      pages.set(path, found);
      expect
        .soft({ status: response.status(), end: html.slice(-7), invalid: await invalidIn(html), ...found }, path)
        .toMatchObject({
          status: 200,
          end: "</html>",
          invalid: [],
          lang: language === "no" ? "nb" : "en",
          h1s: [someText],
          canonical: company.origin + sites[onlyIn ?? language].to(route.path),
          hreflang: route.unlisted || onlyIn || eachSite.length === 1 ? [] : ["en", "nb", "x-default"],
          sharing: Array(6).fill(someText),
        });
      expect.soft(found.blocks[0], path).toMatchObject({ "@context": "https://schema.org", name: route.entry.title });
      const card = await (await request.get(found.card.replace(company.origin, ""))).body();
      expect
        .soft(await sharp(card).metadata(), `the sharing image of ${path}`)
        .toMatchObject({ width: 1200, height: 630 });
    }

    // Files, and links that lead to a page through a redirect or to the other language. Each with a page that names it.
    const others = new Map();
    for (const [path, { links, files }] of pages) {
      for (const href of [...links, ...files].filter((link) => !/^\w+:/.test(link))) {
        const { pathname, hash } = new URL(href, company.origin + path);
        const ids = pages.get(pathname)?.ids;
        if (!ids) others.set(pathname, path);
        else if (hash && !ids.includes(decodeURIComponent(hash.slice(1))))
          expect.soft(href, `a link on ${path} to a heading that is not there`).toBe("");
      }
    }
    for (const [target, path] of others)
      expect.soft((await request.get(target)).status(), `${target}, named on ${path}`).toBe(200);
  });
}
