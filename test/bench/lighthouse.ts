import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Route } from "../../src/site/routes";
import { CommandError } from "../../tools/command";
import { startServer } from "../../tools/local/server";
import { chromiumFlags, findChromium } from "../tools/chromium";
import { median, report } from "./measure";
import { inScratch } from "./sites";

// Fetched by npx on first use, as few need it. Later versions need a newer Node.
const lighthouse = "lighthouse@12.8";
const runs = 3;

interface Result {
  categories: Record<string, { score: number | null }>;
  audits: Record<string, { numericValue?: number }>;
}

/** Now and then the trace is lost, and the run has no score. Only such a run is taken again. */
async function audit(url: string, triesLeft = 2): Promise<Result> {
  const flags = [...chromiumFlags, "--headless", "--no-sandbox", "--disable-dev-shm-usage"].join(" ");
  try {
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", lighthouse, url, "--output=json", "--quiet", "--no-enable-error-reporting", `--chrome-flags=${flags}`],
      { env: { ...process.env, CHROME_PATH: findChromium() }, maxBuffer: 1e8 },
    );
    const result: Result = JSON.parse(stdout);
    if (result.categories.performance?.score === null) throw new Error("The trace was lost.");
    return result;
  } catch (error) {
    if (triesLeft > 0) return audit(url, triesLeft - 1);
    throw new CommandError(`Lighthouse gave ${url} no score. ${(error as Error).message}`);
  }
}

export function oneOfEachKind(routes: Route[]): string[] {
  const firsts = routes.filter((route) => !route.unlisted && route === routes.find(({ kind }) => kind === route.kind));
  return firsts.map(({ path }) => path);
}

async function reportScores(origin: string, paths: string[]): Promise<void> {
  console.log(`\nLighthouse, mobile, medians of ${runs}: performance, accessibility, best practices, SEO`);
  for (const path of paths) {
    const results: Result[] = [];
    while (results.length < runs) results.push(await audit(origin + path));
    const scoresIn = (name: string): number[] =>
      results.map(({ categories }) => Math.round(100 * (categories[name]?.score ?? 0)));
    const metric = (name: string): number =>
      median(results.map(({ audits }) => audits[name]?.numericValue ?? Number.NaN));
    report(
      path,
      [
        ["performance", "accessibility", "best-practices", "seo"].map((name) => median(scoresIn(name))).join(" "),
        `LCP ${(metric("largest-contentful-paint") / 1000).toFixed(2)} s`,
        `CLS ${metric("cumulative-layout-shift").toFixed(3)}`,
        `lowest performance ${Math.min(...scoresIn("performance"))}`,
      ].join("  "),
    );
  }
}

/** Through the local server, because a browser also needs the static files. */
export async function reportLighthouse(paths: string[]): Promise<void> {
  const server = await startServer({ port: 0, folder: inScratch(), vars: {}, quiet: true });
  await reportScores(server.url, paths).finally(server.stop);
}
