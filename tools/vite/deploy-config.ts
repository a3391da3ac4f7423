import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";

/**
 * With this, workerd compiles a module when it is first imported, not every one at start-up.
 * It cannot stand in wrangler.toml, as the workerd of our wrangler crashes on it.
 */
const deployedFlags = ["new_module_registry"];

/** Completes the built config, by which production and every preview are uploaded. */
export function deployConfig(): Plugin {
  return {
    name: "deploy-config",
    applyToEnvironment: ({ name }) => name === "worker",
    writeBundle({ dir = "" }) {
      const { root } = this.environment.config;
      const file = path.join(dir, "wrangler.json");
      const config = JSON.parse(readFileSync(file, "utf8"));
      config.compatibility_flags.push(...deployedFlags);
      // A pull request's code runs as a preview, and could mail anyone in the firm's name.
      if (config.vars.IS_PREVIEW) config.send_email = [];
      // A bare `wrangler deploy` finds this config by itself, so it gets a custom build that refuses.
      // Cloudflare's plugin would drop that from wrangler.toml. Before a build, wrangler stops for want of assets.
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
