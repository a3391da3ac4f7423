import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { origin, send } from "../../test/worker/client";
import { stringsIn } from "../i18n/strings";
import { siteIn } from "../site/site";
import worker from "../worker";

/** The real content, watched: this runs when a component reads the field. */
function onRead(object, field, run) {
  const value = object[field];
  return vi.spyOn(object, field, "get").mockImplementation(() => {
    run();
    return value;
  });
}

const fail = () => {
  throw new Error("broken");
};

async function open(path) {
  const context = createExecutionContext();
  const response = await worker.fetch(new Request(origin + path), env, context);
  return { context, response, reader: response.body.pipeThrough(new TextDecoderStream()).getReader() };
}

test("the home page's head leaves before its body is rendered", async () => {
  const events = [];
  onRead(siteIn("en").pages.home, "shortcuts", () => events.push("body rendered"));
  const context = createExecutionContext();
  const response = await worker.fetch(new Request(origin), env, context);
  // However long nobody reads, the body waits for the head to be taken.
  await scheduler.wait(50);
  expect(events).toEqual([]);

  const reader = response.body.getReader({ mode: "byob" });
  const head = new TextDecoder().decode((await reader.read(new Uint8Array(1 << 20))).value);
  expect(head).toMatch(/^<!DOCTYPE html><html lang="en"><head>.*rel="stylesheet".*as="font".*<\/head><body>$/s);

  reader.releaseLock();
  let rest = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) rest += text;
  expect(events).toContain("body rendered");
  expect(rest).toMatch(/<h1.*<\/footer><\/body><\/html>$/s);
  await waitOnExecutionContext(context);
});

test("only the kept copy has an ETag, which unknown queries neither bypass nor change", async () => {
  const first = await send("/faq?utm_source=a");
  const second = await send("/faq?fbclid=b");
  const etag = second.headers.get("ETag");
  expect(first.headers.get("ETag")).toBeNull();
  expect(second.text).toBe(first.text);
  expect((await send("/faq")).headers.get("ETag")).toBe(etag);

  for (const known of [etag, `W/${etag}`, `"other", ${etag}`]) {
    expect(await send("/faq", { headers: { "If-None-Match": known } })).toMatchObject({ status: 304, text: "" });
  }
  await send("/no/faq");
  expect((await send("/faq", { headers: { "If-None-Match": etag, Cookie: "language=no" } })).status).toBe(200);
});

test("a page that reads its query is never kept", async () => {
  for (const path of ["/news", "/news", "/contact", "/contact"])
    expect((await send(path)).headers.get("ETag")).toBeNull();
});

test("fifty first requests at once all get the whole page", async () => {
  const pages = await Promise.all(Array.from({ length: 50 }, () => send("/compliance")));
  expect(new Set(pages.map(({ text }) => text)).size).toBe(1);
  expect(pages[0].text).toMatch(/<\/html>$/);
});

test("a failure after the head ends the page with a translated message, and is not kept", async () => {
  const watch = onRead(siteIn("no").pages.about, "story", fail);
  const broken = await send("/no/about");
  expect(broken.text).toContain(stringsIn("no").common.error());
  expect(broken.text).toMatch(/<\/html>$/);

  watch.mockRestore();
  const mended = await send("/no/about");
  expect(mended.headers.get("ETag")).toBeNull();
  expect(mended.text).toContain("<footer");
});

test("a failure before the head is a translated 500 page", async () => {
  onRead(siteIn("no").pages.trust, "keywords", fail);
  const { status, text, headers } = await send("/no/trust");
  expect(status).toBe(500);
  expect(text).toContain(`<html lang="nb">`);
  expect(text).toContain(stringsIn("no").common.error());
  expect(text).not.toContain("broken");
  expect(headers.get("Content-Security-Policy")).toBeTruthy();
});

test("a render that the visitor cuts off is not kept", async () => {
  const { context, reader } = await open("/services");
  await reader.read();
  await reader.cancel();
  await waitOnExecutionContext(context);
  const next = await send("/services");
  expect(next.headers.get("ETag")).toBeNull();
  expect(next.text).toMatch(/<\/html>$/);
});
