import { defineConfig } from "playwright/test";
import { browserConfig, inChromium } from "../tools/browser-config";

/** What must hold for any content. These run on the firm's own site, and know none of its words. */
export default defineConfig(browserConfig(), { testMatch: "*.spec.ts", use: inChromium() });
