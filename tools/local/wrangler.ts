import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { CommandError, quietWrangler } from "../command";

const program = path.join(
  path.dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "wrangler-dist/cli.js",
);

/** Resolves to what wrangler printed. A failure carries wrangler's own reason, in one line. */
export async function wrangler(args: string[]): Promise<string> {
  // Wrangler copies all that it prints into a log file, the login's token too.
  const logs = mkdtempSync(path.join(tmpdir(), "varde-wrangler-"));
  const env = { ...process.env, ...quietWrangler, WRANGLER_LOG_PATH: logs };
  try {
    return (await promisify(execFile)(process.execPath, ["--no-warnings", program, ...args], { env })).stdout;
  } catch (error) {
    const output = stripVTControlCharacters((error as Error).message);
    throw new CommandError(/\[ERROR\] (.*)/.exec(output)?.[1] ?? output);
  } finally {
    rmSync(logs, { recursive: true, force: true });
  }
}
