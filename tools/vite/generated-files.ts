import type { Plugin } from "vite";
import { inProject, inSite } from "../paths.ts";

/** The source imports what the content build wrote by a relative path. This leads it to the site that is being built. */
export function generatedFiles(): Plugin {
  return {
    name: "generated-files",
    config: () => ({
      resolve: {
        alias: [
          { find: /^(\.\.\/)+\.generated/, replacement: inSite(".generated") },
          { find: "virtual:icon", replacement: "virtual:icons" },
        ],
      },
    }),
  };
}

/** Keeps out of the built Worker what each new isolate would compile in vain. Tests and `npm run dev` get the source. */
export function leanWorker(): Plugin {
  return {
    name: "lean-worker",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "worker",
    resolveId: (source) => (source.endsWith("/dictionaries") ? inProject("src/i18n/built-dictionaries.ts") : undefined),
    // `react-dom/server` also loads the renderer of `renderToString`. It is CommonJS, so the bundler cannot drop it.
    load: { filter: { id: /react-dom-server-legacy/ }, handler: () => "module.exports = {};" },
  };
}
