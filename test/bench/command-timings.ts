import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { runDev } from "../tools/running-site";
import { compare, mediansOf, report } from "./measure";
import { manyArticles, type Sites } from "./sites";

const longestSaveMs = 60_000;

async function timeScript(root: string, script: string): Promise<number> {
  const started = performance.now();
  execFileSync("npm", ["--prefix", root, "run", ...script.split(" ")], { cwd: root, stdio: "pipe" });
  return performance.now() - started;
}

/** Under `npm run dev`: from a changed title in the home page's file, until the page that is served has it. */
async function timeSaving(root: string): Promise<number> {
  const file = path.join(root, "src/content/pages/home.yaml");
  const original = readFileSync(file, "utf8");
  // Up to 3.0 the Worker asked for its files by this host, which Vite refuses unless it is told.
  const server = await runDev(root, { __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: "assets.local" });
  const home = async (): Promise<string> => (await fetch(server.url)).text();

  async function save(): Promise<number> {
    // As a person would, who looks at the page before the next change.
    await pause(500);
    await home();
    const [word, started] = [`W${randomUUID().slice(0, 8)}`, performance.now()];
    writeFileSync(file, original.replace(/(?<=^[ -]+title:\s+en: ["']?)/m, `${word} `));
    while (!(await home()).includes(word)) {
      if (performance.now() - started > longestSaveMs) throw new Error(`The change never showed.\n${server.output()}`);
      await pause(50);
    }
    return performance.now() - started;
  }

  try {
    return (await mediansOf(3, { save })).save;
  } finally {
    await server.stop();
    writeFileSync(file, original);
  }
}

export async function timeCommands({ now, before, large }: Sites): Promise<void> {
  console.log("\nnpm run dev, from saving the home page to seeing it");
  compare("This site", await timeSaving(now), await timeSaving(before), "ms", "1500 ms at most");
  report(`With ${manyArticles} articles`, `${(await timeSaving(large)).toFixed(0).padStart(7)} ms (1500 ms at most)`);

  // These come second, as `enquiries` reads the database that `npm run dev` has made.
  console.log("\nnpm run …");
  const targets = {
    "check:content": "0.6 at most",
    "enquiries -- list --local": "0.5 at most",
    "enquiries -- --help": "0.5 at most",
    build: undefined,
  };
  for (const [script, target] of Object.entries(targets)) {
    const ms = await mediansOf(target ? 3 : 1, {
      now: () => timeScript(now, script),
      before: () => timeScript(before, script),
    });
    compare(script, ms.now, ms.before, "ms", target);
  }
}
