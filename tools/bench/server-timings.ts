import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../paths";
import { fetchHome, type HomePage, interleaved, rateOf, ratios, report } from "./measure";
import { type Running, startCache, startWorkerd } from "./workerd";

const firstRelease = "7fb9897";
const inScratch = (name: string): string => path.join(tmpdir(), "varde-bench", name);

/** Built once, with its own dependencies, and kept for the next run. */
function buildFirstRelease(): string {
  const folder = inScratch(firstRelease);
  if (!existsSync(path.join(folder, "dist/cli"))) {
    mkdirSync(folder, { recursive: true });
    execSync("tar -x", { cwd: folder, input: execSync(`git archive ${firstRelease}`, { maxBuffer: 1e9 }) });
    execSync("npm run build", { cwd: folder, stdio: "inherit" });
  }
  return path.join(folder, "dist/worker");
}

/** The least that can return the same page with the same headers. */
function writeBareWorker({ headers, body }: HomePage): string {
  const { "content-length": _, ...sent } = headers;
  mkdirSync(inScratch("bare/assets"), { recursive: true });
  writeFileSync(inScratch("bare/assets/page.bin"), body);
  writeFileSync(
    inScratch("bare/index.js"),
    `import page from "./assets/page.bin";
    let body, headers;
    export default { fetch: () => new Response((body ??= new Blob([page])), { headers: (headers ??= new Headers(${JSON.stringify(sent)})) }) };`,
  );
  return inScratch("bare");
}

async function firstRequest(folder: string, cache: Running): Promise<HomePage> {
  const server = await startWorkerd(folder, cache);
  const page = await fetchHome(server);
  // The page is put in the cache after the answer.
  await pause(100);
  await server.stop();
  return page;
}

export async function timeServer(): Promise<void> {
  const [release, product] = [buildFirstRelease(), inScratch("product")];
  rmSync(product, { recursive: true, force: true });
  cpSync(inProject("dist/worker"), product, { recursive: true });
  const [filled, empty] = await Promise.all([startCache(), startCache()]);
  await firstRequest(product, filled);

  console.log("\nThe home page, as the first request of a new isolate");
  const cold = await interleaved(21, {
    release: () => firstRequest(release, empty),
    cached: () => firstRequest(product, filled),
    rendered: () => firstRequest(product, empty).finally(empty.clear),
  });
  const lastByte = (pages: HomePage[]): number[] => pages.map(({ lastByteMs }) => lastByteMs);
  report(`Commit ${firstRelease}, to the last byte`, lastByte(cold.release), " ms", 1);
  report("Cached in the data centre", lastByte(cold.cached), " ms", 1);
  report("  against that commit (target 0.2 at most)", ratios(lastByte(cold.cached), lastByte(cold.release)));
  report("Never rendered", lastByte(cold.rendered), " ms", 1);
  report("  against that commit (target 1.5 at most)", ratios(lastByte(cold.rendered), lastByte(cold.release)));
  const firstByte = cold.rendered.map(({ firstByteMs }) => firstByteMs);
  report("  first byte against last (target 0.5 at most)", ratios(firstByte, lastByte(cold.rendered)));

  console.log("\nThe home page, from a warm isolate");
  const warm = await startWorkerd(product, filled);
  const bare = await startWorkerd(writeBareWorker(await fetchHome(warm)), filled);
  for (const server of [warm, bare]) await rateOf(server, 2000);
  const rates = await interleaved(9, { warm: () => rateOf(warm, 2000), bare: () => rateOf(bare, 2000) });
  report("A bare Worker", rates.bare, " a second", 0);
  report("The site", rates.warm, " a second", 0);
  report("  against the bare Worker (target 0.5 or more)", ratios(rates.warm, rates.bare));
  await Promise.all([warm.stop(), bare.stop()]);
  await Promise.all([filled.stop(), empty.stop()]);
}
