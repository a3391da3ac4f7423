import { defineConfig } from "playwright/test";
import { fixtureSite } from "./tools/paths";
import { browserConfig, inChromium } from "./tools/test/browser-config";

process.env.VARDE_SITE = fixtureSite;

export default defineConfig(browserConfig(), {
  testDir: ".",
  testMatch: ["test/*.spec.ts", "src/**/*.spec.ts"],
  projects: [{ name: "chromium", use: inChromium() }],
});
