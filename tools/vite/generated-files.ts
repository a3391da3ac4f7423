import type { Plugin } from "vite";
import { inSite } from "../paths.ts";

/** The source imports what the content build wrote by a relative path. This leads it to the site that is being built. */
export function generatedFiles(): Plugin {
  return {
    name: "generated-files",
    config: () => ({ resolve: { alias: [{ find: /^(\.\.\/)+\.generated/, replacement: inSite(".generated") }] } }),
  };
}
