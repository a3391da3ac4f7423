import { CommandError, runCommand, runTool } from "../command";
import { fixtureSite } from "../paths";
import { findChromium, installChromium } from "./chromium";
import { runStaticChecks, step } from "./static-checks";

const suites: Record<string, () => void> = {
  all() {
    runStaticChecks();
    step("Unused code");
    runTool("knip", []);
    step("Worker and command-line tests");
    runTool("vitest", ["run", "--project=!package"]);
    step("Browser tests");
    installChromium();
    runTool("playwright", ["test"], { CHROMIUM: findChromium() });
  },
  worker: () => runTool("vitest", ["run", "--project=worker*"]),
  package: () => runTool("vitest", ["run", "--project=package"]),
};

await runCommand(() => {
  const [name = "all"] = process.argv.slice(2);
  const suite = suites[name];
  if (!suite) throw new CommandError("Run npm test, npm run test:worker or npm run test:package.");
  step("Build");
  runTool("tsx", ["tools/build.ts"], { VARDE_SITE: name === "package" ? "" : fixtureSite });
  suite();
});
