import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { scheduledPath, startServer } from "../tools/local/server";
import { inSite } from "../tools/paths";
import { eachSite } from "./support/site";
import { newestWorkerd } from "./tools/newest-workerd";

// The built Worker as Cloudflare runs it: with the deployed flags, on a far newer workerd than wrangler's.

const { compatibility_flags: compatibilityFlags } = JSON.parse(
  readFileSync(inSite("dist/worker/wrangler.json"), "utf8"),
);
const folder = mkdtempSync(path.join(tmpdir(), "varde-deployed-"));
const posts = [];
// A chat service that is down at first.
const chat = createServer(async (request, response) => {
  posts.push(await text(request));
  response.writeHead(posts.length === 1 ? 503 : 200).end("ok");
});
let site: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  await once(chat.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("MINIFLARE_WORKERD_PATH", newestWorkerd);
  const vars = { MAIL_TO: "", MAIL_ON_CALL: "", ALERT_WEBHOOK_URL: `http://127.0.0.1:${chat.address().port}` };
  site = await startServer({ port: 0, folder, vars, compatibilityFlags, withCron: true, quiet: true });
});

afterAll(async () => {
  await site?.stop();
  chat.close();
  rmSync(folder, { recursive: true });
});

test("a deploy asks that modules be compiled on demand", () => {
  expect(compatibilityFlags).toContain("new_module_registry");
});

test.each(eachSite)("every page in $language is whole", async ({ routes, to }) => {
  expect(routes.length).toBeGreaterThan(20);
  for (const route of routes) {
    const response = await fetch(site.url + to(route.path));
    expect([response.status, (await response.text()).slice(-7)], route.path).toEqual([200, "</html>"]);
  }
});

test("the search finds an article", async () => {
  expect(await (await fetch(`${site.url}/search?q=gateway`)).text()).toContain('href="/news/gateway-advisory');
});

test("an enquiry is stored, and the cron sends the alert that failed", async () => {
  const body = JSON.stringify({ firstName: "Åse", lastName: "Ø", email: "a@b.no", message: "Hei" });
  const headers = { "Content-Type": "application/json" };
  const { reference } = await (await fetch(`${site.url}/api/contact`, { method: "POST", headers, body })).json();
  const alert = expect.stringContaining(reference);
  await expect.poll(() => posts, { timeout: 15_000 }).toEqual([alert]);
  const cron = await fetch(`${site.url}${scheduledPath}?time=${Date.now() + 10 * 60_000}`);
  expect([await cron.text(), posts]).toEqual(["ok", [alert, alert]]);
});
