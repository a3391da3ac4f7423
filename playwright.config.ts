import { defineConfig } from "playwright/test";
import { chromiumFlags, findChromium } from "./tools/test/chromium";

export default defineConfig({
  testDir: ".",
  testMatch: ["test/**/*.spec.ts", "src/**/*.spec.ts"],
  globalSetup: "./test/support/start-site.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    reducedMotion: "reduce",
    launchOptions: { executablePath: findChromium(), args: chromiumFlags },
  },
});
