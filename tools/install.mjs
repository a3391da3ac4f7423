// Installs the dependencies if they are missing or older than the lockfile.
import "./node-version.mjs";
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const installed = "node_modules/.package-lock.json";
// npm writes the two files within moments of each other, in either order.
const slackMs = 5000;

if (!existsSync(installed) || statSync(installed).mtimeMs + slackMs < statSync("package-lock.json").mtimeMs) {
  console.error("Installing dependencies…");
  // No dependency needs an install script, and our own `prepare` would build twice.
  const { status, error, signal } = spawnSync("npm ci --ignore-scripts --include=dev --loglevel=error", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error(`The dependencies could not be installed (${error?.message ?? signal ?? "see npm's error above"}).`);
    process.exit(1);
  }
}
