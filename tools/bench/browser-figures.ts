import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright";
import { startServer } from "../local/server";
import { chromiumFlags, findChromium } from "../test/chromium";
import { budgets, downloadsOf, phone, scriptsIn, weightOf } from "./budgets";
import { reportLighthouse } from "./lighthouse";
import { report } from "./measure";

const weigh = (label: string, bytes: number, budget: number): void =>
  report(`${label} (budget ${budget / 1000} kB)`, `${(bytes / 1000).toFixed(1)} kB`);

async function reportWeights(url: string): Promise<void> {
  console.log("\nBytes, gzipped");
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
  try {
    const context = await browser.newContext(phone);
    const home = await downloadsOf(context, url);
    const contact = await downloadsOf(context, `${url}/contact`);
    weigh("JavaScript with no island in view", weightOf(scriptsIn(home)), budgets.scriptWithoutIsland);
    weigh("JavaScript with the form hydrated", weightOf(scriptsIn(contact)), budgets.scriptWithForm);
    weigh("Home page on a phone, first view", weightOf(home), budgets.firstViewOnPhone);
  } finally {
    await browser.close();
  }
}

/** Through the local server, because a browser also needs the static files. */
export async function measureInBrowser(paths: string[]): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "varde-bench-"));
  const server = await startServer({ port: 0, folder, vars: {}, quiet: true });
  try {
    await reportWeights(server.url);
    await reportLighthouse(server.url, paths);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
