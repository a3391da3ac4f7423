import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import rules from "../../.generated/cache-rules.bin";
import { origin, send } from "../../test/worker/client";
import { recordLogs } from "../../test/worker/faults";
import { siteIn } from "../site/site";
import worker from "../worker";

// Memory lasts for the whole file, so each test asks for pages of its own.

const isCached = ({ headers }) => headers.has("ETag");

const { closings } = JSON.parse(new TextDecoder().decode(rules));
const closed = closings.filter((instant) => instant <= Date.now()).length;
const urlOf = (build, language, path) => `${origin}/${build}-${closed}-${language}/${encodeURIComponent(path)}`;

async function putInDataCentre(build, language, path, html) {
  const response = new Response(html, { headers: { "Cache-Control": "max-age=60" } });
  await (await caches.open("pages")).put(urlOf(build, language, path), response);
}

test("the second request gets the cached copy, which unknown queries neither bypass nor change", async () => {
  const first = await send("/faq?utm_source=a");
  const second = await send("/faq?fbclid=b", { bindings: { ASSETS: undefined } });
  expect([isCached(first), isCached(second), second.text]).toEqual([false, true, first.text]);
  expect([...second.headers].filter(([name]) => name !== "etag")).toEqual([...first.headers]);

  const etag = second.headers.get("ETag");
  for (const known of [etag, `W/${etag}`, `"other", ${etag}`])
    expect(await send("/faq", { headers: { "If-None-Match": known } })).toMatchObject({ status: 304, text: "" });
  await send("/no/faq");
  const norwegian = await send("/faq", { headers: { "If-None-Match": etag, Cookie: "language=no" } });
  expect([norwegian.status, isCached(norwegian)]).toEqual([200, true]);
  expect(norwegian.text).toContain('<html lang="nb">');
});

test("a rendered page is put in the data centre", async () => {
  const { text } = await send("/no/services");
  const stored = await (await caches.open("pages")).match(urlOf("test-build", "no", "/services"));
  expect(await stored.text()).toBe(text);
});

test("a page from the data centre is served for its own build and language only", async () => {
  await putInDataCentre("test-build", "no", "/about", "norsk</html>");
  await putInDataCentre("old-build", "en", "/about", "old</html>");
  expect((await send("/about")).text).toContain('<html lang="en">');
  const { text, headers } = await send("/about", { headers: { "Accept-Language": "nb" } });
  expect([text, headers.get("Cache-Control")]).toEqual(["norsk</html>", "private, no-cache"]);
});

test.each([
  ["fails", "/trust", () => Promise.reject(new Error("down"))],
  ["stalls", "/compliance", async () => ({ match: () => new Promise(() => {}), put: async () => {} })],
])("a cache that %s only costs one render", async (_, path, open) => {
  vi.spyOn(caches, "open").mockImplementation(open);
  expect((await send(path)).text).toMatch(/<\/footer><\/body><\/html>$/);
  expect(isCached(await send(path))).toBe(true);
});

test("a cache that fails is logged, but not under a URL with a query", async () => {
  vi.spyOn(caches, "open").mockRejectedValue(new Error("down"));
  const logs = recordLogs();
  for (const path of ["/search?q=hemmelig", "/incident?aware=2026-06-05T10:00", "/careers?q=hemmelig"])
    await send(path);
  expect(logs).toEqual([]);
  await send("/nothing");
  expect(logs).toEqual([expect.stringContaining("page_cache.failed")]);
});

test("a 404 is never cached", async () => {
  await send("/nothing");
  expect(isCached(await send("/nothing"))).toBe(false);
});

test.each([
  ["/contact", "topic=general"],
  ["/incident", "aware=2026-06-05T10:00"],
  ["/news", "page=2"],
  ["/estimate", `${Object.keys(siteIn("no").routes.get("/estimate").reads)[0]}=1`],
  ["/compliance/check", "sector=energy"],
  ["/search", "utm_source=a&amp;q=test"],
])("%s is cached, but not with %s, and neither answer is given for the other", async (path, query) => {
  const asked = await send(`/no${path}?${query}`);
  const plain = await send(`/no${path}?utm_campaign=a&fbclid=b`);
  const [askedAgain, plainAgain] = [await send(`/no${path}?${query}`), await send(`/no${path}`)];
  expect([asked, plain, askedAgain, plainAgain].map(isCached)).toEqual([false, false, false, true]);
  expect(plainAgain.text).toBe(plain.text);
  expect([asked.text, askedAgain.text]).not.toContain(plain.text);
  expect(plain.text).not.toMatch(/utm_campaign|fbclid/);
});

test("fifty first requests at once all get the whole page", async () => {
  const pages = await Promise.all(Array.from({ length: 50 }, () => send("/subscribed")));
  expect(new Set(pages.map(({ text }) => text)).size).toBe(1);
  expect(pages[0].text).toMatch(/<\/html>$/);
});

test("a visitor who leaves early, or asks for HEAD, leaves no half page for the next", async () => {
  await send("/other-projects", { method: "HEAD" });
  const context = createExecutionContext();
  const reader = (await worker.fetch(new Request(`${origin}/other-projects`), env, context)).body.getReader();
  await reader.read();
  await reader.cancel();
  await waitOnExecutionContext(context);
  expect((await send("/other-projects")).text).toMatch(/^<!DOCTYPE.*<\/footer><\/body><\/html>$/s);
});
