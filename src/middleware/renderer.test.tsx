import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { origin, send } from "../../test/worker/client";
import { stringsIn } from "../i18n/strings";
import { outlineIn } from "../site/site";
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

test("the home page's head leaves before its body is rendered", async () => {
  const events = [];
  onRead(outlineIn("en").company, "organisationNumber", () => events.push("body rendered"));
  const context = createExecutionContext();
  const response = await worker.fetch(new Request(origin), env, context);
  let [head, page] = ["", ""];
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    page += text;
    if (events.length === 0) head = page;
  }
  expect(head).toMatch(/^<!DOCTYPE html><html lang="en"><head>.*rel="stylesheet".*as="font".*<\/head><body>$/s);
  expect(events).toContain("body rendered");
  expect(page).toMatch(/<h1.*<\/footer><\/body><\/html>$/s);
  await waitOnExecutionContext(context);
});

test("a failure after the head ends the page with a translated message, and is not cached", async () => {
  const watch = onRead(outlineIn("no").company, "organisationNumber", fail);
  const broken = await send("/no/about");
  expect(broken.text).toContain(stringsIn("no").common.error());
  expect(broken.text).toMatch(/<\/main>$/);

  watch.mockRestore();
  const mended = await send("/no/about");
  expect(mended.headers.get("ETag")).toBeNull();
  expect(mended.text).toContain("<footer");
});

test("a failure before the head is a translated 500 page", async () => {
  onRead(outlineIn("no").media, "themeColour", fail);
  const { status, text, headers } = await send("/no/trust");
  expect(status).toBe(500);
  expect(text).toContain(`<html lang="nb">`);
  expect(text).toContain(stringsIn("no").common.error());
  expect(text).not.toContain("broken");
  expect(headers.get("Content-Security-Policy")).toBeTruthy();
});
