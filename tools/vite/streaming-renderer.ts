import type { Plugin } from "vite";

/**
 * `react-dom/server` loads two whole renderers. The second is for `renderToString`, which the Worker never calls.
 * They are CommonJS, so the bundler cannot see that, and each new isolate would compile both.
 */
export function streamingRendererOnly(): Plugin {
  return {
    name: "streaming-renderer-only",
    apply: "build",
    enforce: "pre",
    load: { filter: { id: /react-dom-server-legacy/ }, handler: () => "module.exports = {};" },
  };
}
