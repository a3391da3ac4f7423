import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { CommandError, quietWrangler } from "../command";
import { inProject } from "../paths";

const program = path.join(
  path.dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "wrangler-dist/cli.js",
);

const triesWhileBusy = 5;

interface WranglerResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

function runOnce(args: string[]): Promise<WranglerResult> {
  // Wrangler copies all it prints into a log file, and that would keep people's data after they are erased.
  const logs = mkdtempSync(path.join(tmpdir(), "varde-wrangler-"));
  const options = {
    env: { ...process.env, ...quietWrangler, WRANGLER_LOG_PATH: logs },
    maxBuffer: Number.POSITIVE_INFINITY,
  };
  return new Promise((resolve) => {
    execFile(process.execPath, ["--no-warnings", program, ...args], options, (error, stdout, stderr) => {
      rmSync(logs, { recursive: true, force: true });
      resolve({ ok: !error, stdout, stderr });
    });
  });
}

/**
 * The local server and a command share one SQLite file, and either can find it locked. A remote command runs only once,
 * since D1 may have committed a statement that it reports as failed.
 */
export async function wrangler(args: string[]): Promise<WranglerResult> {
  const tries = args.includes("--local") ? triesWhileBusy : 1;
  for (let attempt = 1; ; attempt++) {
    const result = await runOnce([...args, "--config", inProject("wrangler.toml")]);
    const wasLocked = /SQLITE_BUSY|database is locked|internal error/.test(result.stdout + result.stderr);
    if (result.ok || attempt === tries || !wasLocked) return result;
    await pause(100 * 2 ** attempt);
  }
}

/** What went wrong, in one line. */
export function reasonOf({ stdout, stderr }: WranglerResult): string {
  try {
    const { error } = JSON.parse(stdout);
    return [error.text ?? error, ...(error.notes ?? []).map(({ text }: { text: string }) => text)]
      .join(" ")
      .replace(/\s+/g, " ");
  } catch {
    const lines = stripVTControlCharacters(stderr || stdout)
      .split("\n")
      .filter(Boolean);
    return (lines.find((line) => line.includes("[ERROR]")) ?? lines[0] ?? "wrangler failed").replace(
      /.*\[ERROR\]\s*/,
      "",
    );
  }
}

/** Where wrangler itself keeps local data when it is run in that folder. */
export const stateIn = (folder: string): string => path.join(folder, ".wrangler/state");

export const localFlags = (folder: string): string[] => ["--local", "--persist-to", stateIn(folder)];

export async function migrateLocal(folder: string): Promise<void> {
  const result = await wrangler(["d1", "migrations", "apply", "DB", ...localFlags(folder)]);
  if (!result.ok) throw new CommandError(`The local database could not be migrated: ${reasonOf(result)}`);
}
