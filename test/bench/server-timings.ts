import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { inEachLanguage } from "../../src/site/paths";
import { inSite } from "../../tools/paths";
import { workerWeight } from "./budgets";
import { mediansOf, rateOf, report, visit } from "./measure";
import { buildCommit, inScratch, secondsToBuild, siteWithArticles } from "./sites";
import { compileConfig, startCache, startWorkerd } from "./workerd";

const manyArticles = 500;
const search = "/search?q=ransomware";

function compare(label: string, figure: number, against: number, unit: string, target: string): void {
  const [these, those] = [figure, against].map((value) => value.toFixed(value < 1000 ? 1 : 0).padStart(7));
  report(label, `${these} against ${those} ${unit}: ${(figure / against).toFixed(2)} (${target})`);
}

function writeEmptyWorker(): string {
  for (const part of ["worker/assets", "client"]) mkdirSync(inScratch("empty/dist", part), { recursive: true });
  writeFileSync(inScratch("empty/dist/worker/index.js"), 'export default { fetch: () => new Response("</html>") };');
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

export async function timeServer(commit: string, article: string): Promise<void> {
  const [commitRoot, largeRoot] = [buildCommit(commit), siteWithArticles(manyArticles)];
  secondsToBuild(largeRoot);
  const builds = [secondsToBuild(largeRoot), secondsToBuild(inSite())] as const;
  const cache = await startCache();
  const [site, large] = [compileConfig(inSite(), cache), compileConfig(largeRoot, cache)];
  const [before, empty] = [compileConfig(commitRoot, cache), compileConfig(writeEmptyWorker(), cache)];

  const totals = await mediansOf(21, {
    empty: () => firstVisit(empty, "/"),
    home: () => firstVisit(site, "/"),
    homeBefore: () => firstVisit(before, "/"),
    homeLarge: () => firstVisit(large, "/"),
    article: () => firstVisit(site, article),
    articleLarge: () => firstVisit(large, article),
    search: () => firstVisit(site, search),
    searchBefore: () => firstVisit(before, search),
    searchLarge: () => firstVisit(large, search),
    seen: () => firstVisit(site, "/", "seen.test"),
    seenBefore: () => firstVisit(before, "/", "seen.test"),
    contact: () => firstVisit(site, "/contact", "seen.test"),
    incident: () => firstVisit(site, "/incident", "seen.test"),
  });
  type Name = keyof typeof totals;
  const row = (label: string, name: Name, against: Name, target: string): void =>
    compare(label, totals[name] - totals.empty, totals[against] - totals.empty, "ms", target);
  console.log(`\nA new isolate, start-up included, less the ${totals.empty.toFixed(1)} ms that an empty Worker takes`);
  row(`Home page, never rendered, against ${commit}`, "home", "homeBefore", "0.6 at most");
  row("/contact, seen before, against the home page", "contact", "seen", "1.3 at most");
  row("/incident, seen before, against the home page", "incident", "seen", "1.3 at most");
  row(`A first search, against ${commit}`, "search", "searchBefore", "0.5 at most");
  row(`Home page with ${manyArticles} articles, against this site`, "homeLarge", "home", "1.15 at most");
  row(`An article with ${manyArticles}, against this site`, "articleLarge", "article", "1.15 at most");
  row(`A first search with ${manyArticles}, against this site`, "searchLarge", "search", "no target");
  row(`Home page, seen before, against ${commit}`, "seen", "seenBefore", "1 at most");

  console.log("\nA warm isolate");
  const [warm, warmBefore] = [await startWorkerd(site), await startWorkerd(before)];
  for (const server of [warm, warmBefore]) await visit(server, "/", "seen.test");
  const rates = await mediansOf(7, { now: () => rateOf(warm, 1500), before: () => rateOf(warmBefore, 1500) });
  compare(`Home page, against ${commit}`, rates.now, rates.before, "a second", "1 or more");

  console.log(`\nWith ${manyArticles} articles, against this site`);
  compare("A build with nothing changed", ...builds, "s", "2 at most");
  compare("The script, gzipped", workerWeight(largeRoot) / 1000, workerWeight() / 1000, "kB", "350 kB at most");
  const [busy, idle] = [await startWorkerd(large), await startWorkerd(empty)];
  for (const path of [search, "/news", article].flatMap(inEachLanguage)) await visit(busy, path);
  const [used = 0, least = 0] = [busy, idle].map(({ pid }) => Number(execFileSync("ps", ["-o", "rss=", `${pid}`])));
  report("Memory after a search in each language", `${((used - least) / 1024).toFixed(0)} MB over an empty Worker`);
  for (const server of [warm, warmBefore, busy, idle, cache]) await server.stop();
}
