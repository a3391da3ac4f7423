import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import icons from "unplugin-icons/vite";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { fixtureSite, inSite } from "./tools/paths.ts";
import { clientAssets } from "./tools/vite/client-assets.ts";
import { generatedFiles } from "./tools/vite/generated-files.ts";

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
    icons({ compiler: "raw", scale: 0 }),
    cloudflareTest({
      wrangler: { configPath: "wrangler.toml" },
      miniflare: { bindings, assets: { directory: inSite("dist/client") } },
    }),
  ],
  define: { "import.meta.env.VITE_BUILD_ID": JSON.stringify("test-build") },
  test: { setupFiles: ["test/worker/setup.ts"], testTimeout: 60_000, ...test },
});

const inNode = (test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration => ({
  test: { testTimeout: 300_000, hookTimeout: 300_000, unstubEnvs: true, restoreMocks: true, ...test },
});

// These need an empty page cache. The others share an isolate, which spares each file from loading the Worker again.
const needNewIsolate = ["src/middleware/{page-cache,renderer}.test.{ts,tsx}", "src/routes/first-request.test.ts"];
// These replace a module. The others share a process, which loads wrangler and the content's build once.
const mockModules = ["tools/{enquiries/restore,local/d1,starter/new-site}.test.ts"];
const packageTests = ["tools/**/*.package.test.ts"];

export default defineConfig({
  test: {
    silent: "passed-only",
    maxWorkers: 2,
    globalSetup: ["test/tools/no-remote.ts"],
    projects: [
      inWorkerd({ name: "worker", include: ["src/**/*.test.{ts,tsx}"], exclude: needNewIsolate, isolate: false }),
      inWorkerd({ name: "worker-cold", include: needNewIsolate }),
      inNode({
        name: "tools",
        include: ["{tools,test}/**/*.test.ts"],
        exclude: [...mockModules, ...packageTests],
        isolate: false,
      }),
      inNode({ name: "tools-mocked", include: mockModules }),
      inNode({ name: "package", include: packageTests, env: { VARDE_SITE: "" } }),
    ],
  },
});
