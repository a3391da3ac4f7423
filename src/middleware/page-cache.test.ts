import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { origin, send } from "../../test/worker/client";
import { recordLogs } from "../../test/worker/faults";
import { siteIn } from "../site/site";
import worker from "../worker";

// Memory lasts for the whole file, so each test asks for pages of its own.

const isCached = ({ headers }) => headers.has("ETag");

async function putInDataCentre(build, language, path, html) {
  const response = new Response(html, { headers: { "Cache-Control": "max-age=60" } });
  await (await caches.open("pages")).put(`${origin}/${build}/${language}/${encodeURIComponent(path)}`, response);
}

test("the second request gets the cached copy, which unknown queries neither bypass nor change", async () => {
  const first = await send("/faq?utm_source=a");
  const lookUp = vi.spyOn(siteIn("en").routes, "get");
  const second = await send("/faq?fbclid=b");
  expect([isCached(first), isCached(second), second.text]).toEqual([false, true, first.text]);
  expect(lookUp).not.toHaveBeenCalled();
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
  const stored = await (await caches.open("pages")).match(`${origin}/test-build/no/%2Fservices`);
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
  await send("/search");
  expect(logs).toEqual([expect.stringContaining("page_cache.failed")]);
});

test.each(["/news", "/contact", "/nothing"])("%s is never cached", async (path) => {
  await send(path);
  expect(isCached(await send(path))).toBe(false);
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
