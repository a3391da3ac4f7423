import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "playwright";
import { workerModules } from "../../tools/local/worker-modules";
import { inSite } from "../../tools/paths";

/** In gzipped bytes. `npm test` holds them. */
export const budgets = {
  worker: 350_000,
  scriptWithoutIsland: 4000,
  scriptWithForm: 85_000,
  firstViewOnPhone: 150_000,
};

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

interface Download {
  path: string;
  body: Buffer;
}

/** Each file is compressed alone, as it travels. A font or a bitmap travels as it is. */
export const weightOf = (downloads: Download[]): number =>
  downloads.reduce((sum, { body }) => sum + Math.min(body.length, gzipSync(body).length), 0);

export const scriptsIn = (downloads: Download[]): Download[] =>
  downloads.filter((download) => download.path.endsWith(".js"));

export function workerWeight(root: string = inSite()): number {
  const folder = path.join(root, "dist/worker");
  return weightOf(workerModules(folder).map((name) => ({ path: name, body: readFileSync(path.join(folder, name)) })));
}

/** All that a first visit downloads, with what the browser fetches outside the page's own traffic. */
export async function downloadsOf(context: BrowserContext, address: string): Promise<Download[]> {
  const page = await context.newPage();
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  await page.goto(address, { waitUntil: "networkidle" });
  if (address.includes("contact")) await page.waitForSelector("[data-hydrated]");
  const linked = await page
    .locator("link[rel=icon], link[rel=manifest]")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
  for (const file of ["/sw.js", "/speculation-rules.json", ...linked]) addresses.add(new URL(file, page.url()).href);
  await page.close();
  return Promise.all(
    [...addresses].map(async (url) => ({
      path: new URL(url).pathname,
      body: await (await context.request.get(url)).body(),
    })),
  );
}
