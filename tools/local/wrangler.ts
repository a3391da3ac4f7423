import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { quietWrangler } from "../command";

const program = createRequire(import.meta.url).resolve("wrangler");

/** Resolves to what wrangler printed. */
export async function wrangler(args: string[]): Promise<string> {
  // Wrangler copies all that it prints into a log file, the login's token too.
  const logs = mkdtempSync(path.join(tmpdir(), "varde-wrangler-"));
  const env = { ...process.env, ...quietWrangler, WRANGLER_LOG_PATH: logs };
  try {
    return (await promisify(execFile)(process.execPath, ["--no-warnings", program, ...args], { env })).stdout;
  } finally {
    rmSync(logs, { recursive: true, force: true });
  }
}
