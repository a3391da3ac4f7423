import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { inProject, inSite } from "../paths.ts";

const asScript = "?as-script";

/** A moment later, so that the Worker has taken the change before the page asks again. */
function reloadSoon({ ws }: ViteDevServer): void {
  setTimeout(() => ws.send({ type: "full-reload" }), 200);
}

/** Under `npm run dev`: builds the content again when it changes, and reloads the page when that or the Worker does. */
export function liveContent(): Plugin {
  return {
    name: "live-content",
    apply: "serve",
    enforce: "pre",
    configureServer(server) {
      let waiting: NodeJS.Timeout | undefined;
      function build(): void {
        // A process of its own, because Node never forgets a module that it has imported.
        spawnSync(process.execPath, ["--import", "tsx", inProject("tools/cli.ts"), "build:content", "--drafts"], {
          stdio: "inherit",
        });
        reloadSoon(server);
      }
      server.watcher.on("all", (_, file) => {
        if (!file.startsWith(inSite("src/content"))) return;
        clearTimeout(waiting);
        waiting = setTimeout(build, 100);
      });
    },
    // Cloudflare's plugin restarts the whole server when a binary module changes. As a script, it reloads in place.
    resolveId: (source) =>
      source.endsWith(".bin") ? inSite(".generated", path.basename(source) + asScript) : undefined,
    load(id) {
      if (!id.endsWith(asScript)) return undefined;
      const file = id.replace(asScript, "");
      return `export default new TextEncoder().encode(${JSON.stringify(readFileSync(file, "utf8"))});`;
    },
    hotUpdate({ server, modules, file }) {
      if (this.environment.name === "client" || modules.length === 0 || file.endsWith(".css")) return;
      reloadSoon(server);
    },
  };
}
