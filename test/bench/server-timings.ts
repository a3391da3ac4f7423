import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { inEachLanguage } from "../../src/site/paths";
import { workerWeight } from "./budgets";
import { compare, mediansOf, rateOf, report, visit } from "./measure";
import { inScratch, manyArticles, type Sites } from "./sites";
import { compileConfig, startCache, startWorkerd } from "./workerd";

const search = "/search?q=ransomware";

function writeEmptyWorker(): string {
  for (const part of ["worker/assets", "client"]) mkdirSync(inScratch("empty/dist", part), { recursive: true });
  writeFileSync(inScratch("empty/dist/worker/index.js"), 'export default { fetch: () => new Response("</html>") };');
  const settings = { compatibility_date: "2026-04-26", compatibility_flags: [] };
  writeFileSync(inScratch("empty/dist/worker/wrangler.json"), JSON.stringify(settings));
  return inScratch("empty");
}

/** From the start of a new process to the page's last byte. */
async function firstVisit(config: string, path: string, host = `${crypto.randomUUID()}.test`): Promise<number> {
  const started = performance.now();
  const server = await startWorkerd(config);
  await visit(server, path, host);
  const ms = performance.now() - started;
  // The page is put in the cache after the answer.
  await pause(30);
  await server.stop();
  return ms;
}

async function reportMemory(config: string, emptyConfig: string, paths: string[]): Promise<void> {
  const [busy, idle] = [await startWorkerd(config), await startWorkerd(emptyConfig)];
  for (const path of paths.flatMap(inEachLanguage)) await visit(busy, path);
  const [used = 0, least = 0] = [busy, idle].map(({ pid }) => Number(execFileSync("ps", ["-o", "rss=", `${pid}`])));
  report("Memory after a search in each language", `${((used - least) / 1024).toFixed(0)} MB over an empty Worker`);
  for (const server of [busy, idle]) await server.stop();
}

export async function timeServer(sites: Sites, article: string): Promise<void> {
  const cache = await startCache();
  const [site, large] = [compileConfig(sites.now, cache), compileConfig(sites.large, cache)];
  const [before, empty] = [compileConfig(sites.before, cache), compileConfig(writeEmptyWorker(), cache)];

  const totals = await mediansOf(21, {
    empty: () => firstVisit(empty, "/"),
    home: () => firstVisit(site, "/"),
    homeBefore: () => firstVisit(before, "/"),
    homeLarge: () => firstVisit(large, "/"),
    article: () => firstVisit(site, article),
    articleBefore: () => firstVisit(before, article),
    articleLarge: () => firstVisit(large, article),
    search: () => firstVisit(site, search),
    searchBefore: () => firstVisit(before, search),
    searchLarge: () => firstVisit(large, search),
    cached: () => firstVisit(site, "/", "seen.test"),
    cachedBefore: () => firstVisit(before, "/", "seen.test"),
    contact: () => firstVisit(site, "/contact"),
    contactBefore: () => firstVisit(before, "/contact"),
    incident: () => firstVisit(site, "/incident"),
    incidentBefore: () => firstVisit(before, "/incident"),
  });
  type Name = keyof typeof totals;
  const row = (label: string, name: Name, against: Name, target?: string): void =>
    compare(label, totals[name] - totals.empty, totals[against] - totals.empty, "ms", target);
  console.log(`\nA new isolate, start-up included, less the ${totals.empty.toFixed(1)} ms that an empty Worker takes`);
  row("The home page, cached", "cached", "cachedBefore", "0.45 at most");
  row("The home page, never rendered", "home", "homeBefore", "0.7 at most");
  row("A first search", "search", "searchBefore", "0.75 at most");
  row("An article, never rendered", "article", "articleBefore");
  row("The contact page, never rendered", "contact", "contactBefore");
  row("The incident page, never rendered", "incident", "incidentBefore");

  console.log(`\nThe same with ${manyArticles} articles, against this site as it is`);
  row("The home page, never rendered", "homeLarge", "home", "1.15 at most");
  row("An article, never rendered", "articleLarge", "article", "1.15 at most");
  row("A first search", "searchLarge", "search");
  const weights = [workerWeight(sites.large) / 1000, workerWeight(sites.now) / 1000] as const;
  compare("The script, gzipped", ...weights, "kB", "350 kB at most");
  await reportMemory(large, empty, [search, "/news", article]);

  console.log("\nA warm isolate");
  const [warm, warmBefore] = [await startWorkerd(site), await startWorkerd(before)];
  for (const server of [warm, warmBefore]) await visit(server, "/", "seen.test");
  const rates = await mediansOf(7, { now: () => rateOf(warm, 1000), before: () => rateOf(warmBefore, 1000) });
  compare("The home page", rates.now, rates.before, "a second", "1 or more");
  for (const server of [warm, warmBefore, cache]) await server.stop();
}
