import { defineConfig } from "playwright/test";
import { browserConfig, inChromium } from "../../tools/test/browser-config";

/** What must hold for any content. These run on the firm's own site, and know none of its words. */
export default defineConfig(browserConfig(), { use: inChromium() });
