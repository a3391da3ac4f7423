import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";

/**
 * After a build, a bare `wrangler deploy` finds the built config by itself, so that config gets a custom build that refuses.
 * It cannot stand in wrangler.toml, as Cloudflare's plugin drops it. Before a build, wrangler cannot bundle the Worker at all.
 */
export function deployGuard(): Plugin {
  return {
    name: "deploy-guard",
    applyToEnvironment: ({ name }) => name === "worker",
    writeBundle({ dir = "" }) {
      const file = path.join(dir, "wrangler.json");
      const build = { command: "node tools/release/guard.mjs", cwd: this.environment.config.root, watch_dir: dir };
      writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), build }));
    },
  };
}
