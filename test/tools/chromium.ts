import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright";
import { CommandError, runTool } from "../../tools/command";

// The headless shell opens a page with a quarter less work.
const names = ["chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"];

// Ubuntu's `chromium-browser` can be a stub that only asks for a snap.
const starts = (program: string): boolean => existsSync(program) && spawnSync(program, ["--version"]).status === 0;

function find(): string | undefined {
  const onPath = names.flatMap((name) =>
    (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return [process.env.CHROMIUM ?? "", ...onPath, chromium.executablePath()].find(starts);
}

function installWithApt(): void {
  if (process.getuid?.() !== 0) return;
  const packages = "chromium-headless-shell fonts-liberation";
  spawnSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages}`, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

/** Installs nothing, so that loading a config or running a benchmark changes nothing on the machine. */
export function findChromium(): string {
  const found = find();
  if (!found)
    throw new CommandError("No Chromium was found. Run npm test, which installs one, or set CHROMIUM to its path.");
  return found;
}

/** Unless one is there already: apt's, as root; else Playwright's own. */
export function installChromium(): void {
  if (!find()) installWithApt();
  if (!find()) runTool("playwright", ["install", "chromium"]);
}

/** Keeps the browser from calling anybody of its own accord. */
export const chromiumFlags = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
