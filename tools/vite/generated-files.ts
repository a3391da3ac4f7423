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

/** Only in the Worker's build, so that tests and `npm run dev` see a changed string at once. */
export function builtDictionaries(): Plugin {
  return {
    name: "built-dictionaries",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "worker",
    resolveId: (source) => (source.endsWith("/dictionaries") ? inProject("src/i18n/built-dictionaries.ts") : undefined),
  };
}
