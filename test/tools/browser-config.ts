import type { PlaywrightTestConfig } from "playwright/test";
import { inProject, inSite } from "../../tools/paths";
import { chromiumFlags, findChromium } from "./chromium";

/** Playwright empties `test-results` before each run, so the server starts on a new database. */
export const serverFolder = inProject("test-results/server");

export const inChromium = (): PlaywrightTestConfig["use"] => ({
  launchOptions: { executablePath: findChromium(), args: chromiumFlags },
});

/** What the code's browser tests and the content's have in common. Both visit a production build. */
export const browserConfig = (): PlaywrightTestConfig => ({
  outputDir: inProject("test-results"),
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { reducedMotion: "reduce" },
  webServer: {
    command: 'mkdir -p "$FOLDER" && cp test/support/server.vars "$FOLDER/.dev.vars" && cd "$FOLDER" && node "$VARDE"',
    cwd: inProject(),
    env: { FOLDER: serverFolder, VARDE: inSite("dist/cli/varde.js"), PORT: "0" },
    // Playwright hands the named group to the tests, as SITE_URL.
    wait: { stdout: /The site +(?<site_url>\S+)/ },
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
