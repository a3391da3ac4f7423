import { expect, test } from "vitest";
import { postForm, postJson, send } from "../../../test/worker/client";
import { stringsIn } from "../../i18n/strings";

const secret = { BRAND_ACCESS_KEY: "open sesame" };
const unlock = (key, { bindings = secret, headers } = {}) =>
  postJson("/api/brand-assets", { key }, { bindings, headers });

test("the right key gets the firm's files, each with its words", async () => {
  const answer = await unlock("open sesame");
  const { logos } = answer.json();
  expect(answer.headers.get("Cache-Control")).toBe("no-store");
  expect(logos.map(({ filename, width, height }) => `${filename.split("-logo-")[1]} ${width} ${height}`)).toEqual([
    "standard.svg 400 120",
    "horizontal.svg 600 80",
    "square.png 300 300",
    "white.svg 400 120",
    "minimal.svg 300 80",
    "ultra-minimal.svg 200 40",
  ]);
  expect(logos[0]).toMatchObject({ svg: expect.stringMatching(/^<svg /), title: expect.any(String) });
});

test.each(["open sesame ", "\u00a0open sesame\r\n", "open sesame\u200b"])(
  "the key may be pasted as %j",
  async (key) => {
    expect((await unlock(key)).status).toBe(200);
    expect((await unlock("open sesame", { bindings: { BRAND_ACCESS_KEY: key } })).status).toBe(200);
  },
);

test("a post that came before the script does not say that JavaScript is off, unless it is", async () => {
  const { brand } = stringsIn("en");
  const { status, text } = await postForm("/api/brand-assets", { key: "open sesame" }, { bindings: secret });
  expect(status).toBe(415);
  expect(text).toContain(`>${brand.notReady()}<`);
  expect(text.replace(/<noscript>.*?<\/noscript>|data-props="[^"]*"/gs, "")).not.toContain(brand.needsScript());
});

test.each(["Open sesame", "open", "", null, 1])("the key %j is wrong", async (key) => {
  const answer = await unlock(key);
  expect([answer.status, answer.json().message]).toEqual([403, stringsIn("en").brand.wrongKey()]);
});

test("with no key set, nothing opens it", async () => {
  for (const key of ["", "undefined", undefined]) {
    for (const BRAND_ACCESS_KEY of ["", " ", undefined])
      expect((await unlock(key, { bindings: { BRAND_ACCESS_KEY } })).status).toBe(403);
  }
});

test("with no key set, the page says that the files come on request, and a key set later shows at once", async () => {
  const { brand } = stringsIn("en");
  const { text } = await send("/brand-assets");
  expect([text.includes(brand.onRequest()), text.includes('type="password"')]).toEqual([true, false]);
  expect((await send("/brand-assets", { bindings: secret })).text).toContain('type="password"');
});

test("tries are limited, and a limiter that is down keeps it locked", async () => {
  const statuses = [];
  for (let tries = 0; tries < 21; tries++)
    statuses.push((await unlock("guess", { headers: { "CF-Connecting-IP": "192.0.2.2" } })).status);
  expect(statuses).toContain(429);
  const KEY_LIMITER = { limit: () => Promise.reject(new Error("down")) };
  expect((await unlock("open sesame", { bindings: { ...secret, KEY_LIMITER } })).status).toBe(429);
});

test("no page holds the key", async () => {
  expect((await send("/brand-assets", { bindings: secret })).text).not.toContain("sesame");
  expect((await postForm("/api/brand-assets", { key: "open sesame" }, { bindings: secret })).text).not.toContain(
    "sesame",
  );
});
