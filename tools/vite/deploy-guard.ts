import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";

/**
 * After a build, a bare `wrangler deploy` finds the built config by itself, so that config gets a custom build that refuses.
 * It cannot stand in wrangler.toml, as Cloudflare's plugin drops it. Before a build, wrangler stops for want of an assets folder.
 */
export function deployGuard(): Plugin {
  return {
    name: "deploy-guard",
    applyToEnvironment: ({ name }) => name === "worker",
    writeBundle({ dir = "" }) {
      const { root } = this.environment.config;
      const file = path.join(dir, "wrangler.json");
      const config = JSON.parse(readFileSync(file, "utf8"));
      config.build = { command: "node tools/release/guard.mjs", cwd: root, watch_dir: dir };
      for (const database of config.d1_databases) {
        // A deploy migrates by this config. With `preview_database_id`, wrangler would call production a preview.
        database.migrations_dir = path.resolve(root, database.migrations_dir);
        delete database.preview_database_id;
      }
      writeFileSync(file, JSON.stringify(config));
    },
  };
}
