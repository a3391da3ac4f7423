import { defineConfig } from "playwright/test";
import { browserConfig, inChromium } from "./test/tools/browser-config";
import { fixtureSite } from "./tools/paths";

process.env.VARDE_SITE = fixtureSite;

export default defineConfig(browserConfig(), {
  testDir: ".",
  testMatch: ["test/*.spec.ts", "test/content/markup.spec.ts", "src/**/*.spec.ts"],
  projects: [
    { name: "chromium", use: inChromium() },
    // These run only when --project names them.
    { name: "firefox", default: false, grep: /@every-browser/, use: { browserName: "firefox" } },
    { name: "webkit", default: false, grep: /@every-browser/, use: { browserName: "webkit" } },
  ],
});
