import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { fixtureSite, inSite } from "./tools/paths.ts";
import { clientAssets } from "./tools/vite/client-assets.ts";
import { generatedFiles } from "./tools/vite/generated-files.ts";
import { icons } from "./tools/vite/icons.ts";

process.env.VARDE_SITE = fixtureSite;

// Set here, so that neither `.dev.vars` nor the firm's own settings change a test.
const bindings = {
  MIGRATIONS: await readD1Migrations("migrations"),
  MAIL_FROM: "",
  MAIL_TO: "",
  MAIL_ON_CALL: "",
  MAIL_JOBS: "",
  LEAD_WEBHOOK_URL: "",
  LEAD_WEBHOOK_SECRET: "",
  MAIL_RECEIPTS: "off",
  ALERT_WEBHOOK_URL: "",
  ALERT_WEBHOOK_FORMAT: "slack",
  SITE_ORIGIN: "",
  LINK_SECRET: "",
  BRAND_ACCESS_KEY: "",
};

const inWorkerd = (test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  plugins: [
    generatedFiles(),
    clientAssets(),
    icons(),
    cloudflareTest({
      wrangler: { configPath: "wrangler.toml" },
      miniflare: { bindings, assets: { directory: inSite("dist/client") } },
    }),
  ],
  define: { "import.meta.env.VITE_BUILD_ID": JSON.stringify("test-build") },
  test: { setupFiles: ["test/worker/setup.ts"], testTimeout: 60_000, ...test },
});

// These need an empty page cache. The others share an isolate, which spares each file from loading the Worker again.
const needNewIsolate = ["src/middleware/{page-cache,renderer}.test.{ts,tsx}", "src/routes/first-request.test.ts"];
const packageTests = ["tools/**/*.package.test.ts"];
const patience = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    silent: "passed-only",
    maxWorkers: 2,
    globalSetup: ["tools/test/no-remote.ts"],
    projects: [
      inWorkerd({ name: "worker", include: ["src/**/*.test.{ts,tsx}"], exclude: needNewIsolate, isolate: false }),
      inWorkerd({ name: "worker-cold", include: needNewIsolate }),
      { test: { name: "tools", include: ["tools/**/*.test.ts"], exclude: packageTests, ...patience } },
      { test: { name: "package", include: packageTests, env: { VARDE_SITE: "" }, ...patience } },
    ],
  },
});
