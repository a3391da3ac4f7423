import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { clientAssets } from "./tools/vite/client-assets.ts";
import { icons } from "./tools/vite/icons.ts";

export default defineConfig(async () => ({
  test: {
    silent: "passed-only" as const,
    globalSetup: ["tools/test/no-remote.ts"],
    projects: [
      {
        plugins: [
          clientAssets(),
          icons(),
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            // Set here, so that neither `.dev.vars` nor the firm's own settings change a test.
            miniflare: {
              bindings: {
                MIGRATIONS: await readD1Migrations("migrations"),
                MAIL_FROM: "",
                MAIL_TO: "",
                MAIL_ON_CALL: "",
                MAIL_RECEIPTS: "off",
                ALERT_WEBHOOK_URL: "",
                ALERT_WEBHOOK_FORMAT: "slack",
                SITE_ORIGIN: "",
                LINK_SECRET: "",
                BRAND_ACCESS_KEY: "",
              },
            },
          }),
        ],
        define: { "import.meta.env.VITE_BUILD_ID": JSON.stringify("test-build") },
        test: {
          name: "worker",
          include: ["src/**/*.test.{ts,tsx}"],
          setupFiles: ["test/worker/setup.ts"],
          testTimeout: 60_000,
        },
      },
      { test: { name: "tools", include: ["tools/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 300_000 } },
    ],
  },
}));
