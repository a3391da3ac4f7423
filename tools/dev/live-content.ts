import { readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin, ViteDevServer } from "vite";
import { inSite } from "../paths";

import type { ContentBuilder } from "./content-builder";

// An editor may save a file in several steps, or both languages' files at once.
const settleMs = 30;

const asScript = "?as-script";

/** A moment later, so that the Worker has taken the change before the page asks again. */
function reloadSoon({ ws }: ViteDevServer): void {
  setTimeout(() => ws.send({ type: "full-reload" }), 200);
}

/** Under `npm run dev`: builds the content again when it changes, and reloads the page when that or the Worker does. */
export function liveContent(builder: ContentBuilder): Plugin {
  return {
    name: "live-content",
    enforce: "pre",
    configureServer(server) {
      let waiting: NodeJS.Timeout | undefined;
      server.watcher.add(inSite("src/content")).on("all", (_, file) => {
        if (file.startsWith(inSite("src/content"))) {
          clearTimeout(waiting);
          waiting = setTimeout(() => builder.build().then(() => reloadSoon(server)), settleMs);
        } else if (/\.tsx?$/.test(file)) builder.forgetCode();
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
