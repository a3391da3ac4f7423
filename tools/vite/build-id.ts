import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { privateFolder } from "../../src/site/private-files.ts";
import { inSite } from "../paths.ts";

// As long as the id, so that the source maps stay true.
const placeholder = "build-id-to-come";

/**
 * Gives the page cache a hash of all that pages are made from: the Worker's code and the private files. Those two name
 * every other file by its own hash.
 */
export function buildId(): Plugin {
  return {
    name: "build-id",
    config: () => ({ define: { "import.meta.env.VITE_BUILD_ID": JSON.stringify(placeholder) } }),
    generateBundle(_, bundle) {
      if (this.environment.name !== "worker") return;
      const hash = createHash("sha256");
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      for (const { code } of chunks) hash.update(code);
      const folder = inSite(`public${privateFolder}`);
      for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort())
        if (name.endsWith(".json")) hash.update(name).update(readFileSync(path.join(folder, name)));
      const id = hash.digest("hex").slice(0, placeholder.length);
      for (const chunk of chunks) chunk.code = chunk.code.replaceAll(placeholder, id);
    },
  };
}
