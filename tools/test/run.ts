import { runCommand, runTool } from "../command";
import { findChromium, installChromium } from "./chromium";
import { runStaticChecks, step } from "./static-checks";

await runCommand(() => {
  step("Build");
  runTool("tsx", ["tools/build.ts"]);
  runStaticChecks();
  step("Unused code");
  runTool("knip", []);
  step("Worker and command-line tests");
  runTool("vitest", ["run"]);
  step("Browser tests");
  installChromium();
  runTool("playwright", ["test"], { CHROMIUM: findChromium() });
});
