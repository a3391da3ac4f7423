import { cloudflare } from "@cloudflare/vite-plugin";
import unocss from "@unocss/postcss";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";
import { inSite } from "./tools/paths.ts";
import { buildId } from "./tools/vite/build-id.ts";
import { clientAssets, clientEntries } from "./tools/vite/client-assets.ts";
import { deployConfig } from "./tools/vite/deploy-config.ts";
import { generatedFiles, leanWorker } from "./tools/vite/generated-files.ts";

export default defineConfig({
  plugins: [
    generatedFiles(),
    leanWorker(),
    buildId(),
    clientAssets(),
    icons({ compiler: "raw", scale: 0 }),
    cloudflare({ viteEnvironment: { name: "worker" }, inspectorPort: false }),
    deployConfig(),
  ],
  css: { postcss: { plugins: [unocss()] } },
  cacheDir: inSite(".generated/vite"),
  // The content build writes the site's one language there, if it has only one. Vite restarts when that changes.
  envDir: inSite(".generated"),
  publicDir: inSite("public"),
  server: { host: "127.0.0.1" },
  build: {
    outDir: inSite("dist"),
    emptyOutDir: true,
    minify: true,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  environments: {
    client: {
      build: {
        manifest: true,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: {
            main: clientEntries.script,
            style: clientEntries.stylesheet,
            sw: "src/features/clock/offline/service-worker.ts",
          },
          output: { entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js") },
        },
      },
    },
    worker: {
      // The plugin has the maps uploaded. Cloudflare applies them to uncaught errors only, so our own logs need the names.
      build: { sourcemap: true, rolldownOptions: { output: { keepNames: true } } },
    },
    // The installed package's command, with all but wrangler and Miniflare bundled in.
    cli: {
      consumer: "server",
      resolve: { noExternal: true, external: ["wrangler", "miniflare"] },
      build: {
        outDir: inSite("dist/cli"),
        minify: false,
        copyPublicDir: false,
        rolldownOptions: { input: "tools/varde.ts" },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ["client", "worker", "cli"]) {
        const environment = builder.environments[name];
        if (environment) await builder.build(environment);
      }
    },
  },
});
