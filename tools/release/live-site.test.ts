import { expect, onTestFinished, test, vi } from "vitest";
import { checkLiveSite } from "./live-site";

const page = (more = "") =>
  `<html><script type="module" src="/assets/main.js"></script><script type="application/ld+json">{}</script>${more}</html>`;
const health = (version, status = 200) =>
  new Response('{"mail":"late"}', { status, headers: { "Worker-Version": version } });

/** Gives the failure's message, if any. The waits between tries take no time. */
async function check({ home = () => new Response(page()), api = () => health("new") }) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url) => (url.endsWith("/api/health") ? api() : home()));
  const outcome = checkLiveSite("https://firm.test", "new", "Go back so.").catch(({ message }) => message);
  await vi.advanceTimersByTimeAsync(120_000);
  return outcome;
}

test("it waits for the new version to arrive", async () => {
  const answers = [new Response("", { status: 404 }), health("old", 503), health("new")];
  expect(await check({ api: () => answers.shift() })).toBeUndefined();
  expect(answers).toEqual([]);
});

const withHtml = (html) => ({ home: () => new Response(page(html)) });

test.each([
  ["200, but not from the new version", { api: () => health("old") }],
  ["200, but not from the new version", { api: () => new Response("<html>The old site</html>") }],
  ["did not answer (ENOTFOUND)", { api: () => Promise.reject(new TypeError("", { cause: { code: "ENOTFOUND" } })) }],
  ['answered 503: {"mail":"late"}', { api: () => health("new", 503) }],
  ["firm.test/ answered 301", { home: () => new Response("", { status: 301 }) }],
  ["is cut off", { home: () => new Response("<html><body>") }],
  [
    "beacon.js. Turn off Web Analytics",
    withHtml("<script defer src='https://static.cloudflareinsights.com/beacon.js'></script>"),
  ],
  [
    "an inline script. Turn off Bot Fight Mode",
    withHtml("<script>a.src='/cdn-cgi/challenge-platform/main.js'</script>"),
  ],
  ["the script /tag.js. Turn off the setting that adds it", withHtml("<SCRIPT SRC=/tag.js></SCRIPT>")],
  [
    "the cookie __cf_bm. Turn off Bot Fight Mode",
    { home: () => new Response(page(), { headers: { "Set-Cookie": "__cf_bm=1; Path=/" } }) },
  ],
])("it fails with %j, and says how to go back", async (reason, site) => {
  const message = await check(site);
  expect(message).toContain(reason);
  expect(message).toContain("Go back so.");
});
