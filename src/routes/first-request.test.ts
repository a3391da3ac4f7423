import { expect, test } from "vitest";
import { send } from "../../test/worker/client";
import { securityHeaders } from "../platform/security-policy";
import { siteIn } from "../site/site";

// This file has an isolate of its own, and each test asks for pages that no other has.

const { origin } = siteIn("en").company;

/** A page as it is streamed, and then as it is cached. Only the cached copy has an ETag. */
async function twice(path, options) {
  const answers = [await send(path, options), await send(path, options)];
  expect(answers.map(({ headers }) => headers.has("ETag"))).toEqual([false, true]);
  return answers;
}

test("absolute URLs never come from the Host header", async () => {
  const files = await Promise.all(
    ["/sitemap.xml", "/robots.txt", "/feed.xml"].map((path) => send(`https://elsewhere.test${path}`)),
  );
  for (const { text } of [...files, ...(await twice("https://elsewhere.test/other-projects"))]) {
    expect(text).toContain(origin);
    expect(text).not.toContain("elsewhere.test");
  }
});

test("a negotiated page says that it varies, and is the same page as under /no", async () => {
  for (const { status, headers, text } of await twice("/about", { headers: { "Accept-Language": "nb" } })) {
    expect([status, headers.get("Vary"), headers.get("Cache-Control")]).toEqual([
      200,
      "Accept-Language, Cookie",
      "private, no-cache",
    ]);
    expect(text).toContain(`<link rel="canonical" href="${origin}/no/about">`);
  }
  const [underPrefix] = await twice("/no/faq");
  expect((await send("/faq", { headers: { "Accept-Language": "nb" } })).text).toBe(underPrefix.text);
});

test("HEAD has the headers and no body, before and after the page is cached", async () => {
  for (const isCached of [false, true]) {
    const { status, text, headers } = await send("/trust", { method: "HEAD" });
    expect([status, text, headers.get("Content-Language"), headers.has("ETag")]).toEqual([200, "", "en", isCached]);
    await send("/trust");
  }
});

test("a workers.dev preview is not indexed and the real site is, whichever was asked first", async () => {
  const tagsOf = (answers) => answers.map(({ headers }) => headers.get("X-Robots-Tag"));
  const preview = "https://site.firm.workers.dev";
  expect(tagsOf([...(await twice(`${preview}/compliance`)), await send("/compliance")])).toEqual([
    "noindex",
    "noindex",
    null,
  ]);
  expect(tagsOf([...(await twice("/cases")), await send(`${preview}/cases`)])).toEqual([null, null, "noindex"]);
});

test("a page has the security headers, streamed or cached", async () => {
  for (const { headers } of await twice("/services"))
    expect(Object.keys(securityHeaders).map((name) => headers.get(name))).toEqual(Object.values(securityHeaders));
});

test("no page holds a secret", async () => {
  const bindings = { BRAND_ACCESS_KEY: "open sesame", LINK_SECRET: "sesame seeds" };
  const { status, text } = await send("/brand-assets", { bindings });
  expect([status, text.includes("sesame")]).toEqual([200, false]);
});
