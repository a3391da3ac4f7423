import { CommandError, runCommand, runTool } from "../command";
import { fixtureSite } from "../paths";
import { installChromium } from "./chromium";
import { runStaticChecks, step } from "./static-checks";

function buildFixture(): void {
  step("Build the fixture site");
  runTool("tsx", ["tools/build.ts"], { VARDE_SITE: fixtureSite });
}

function testCode(): void {
  buildFixture();
  runStaticChecks();
  step("Unused code");
  runTool("knip", []);
  step("Worker and command-line tests");
  runTool("vitest", ["run", "--project=!package"]);
  step("Browser tests");
  installChromium();
  runTool("playwright", ["test"]);
}

function testContent(): void {
  step("Build the site");
  runTool("tsx", ["tools/build.ts"]);
  step("Spelling and evidence");
  runTool("tsx", ["tools/test/content.ts"]);
  step("Every page, in a browser");
  installChromium();
  runTool("playwright", ["test", "--config=test/content"]);
}

const suites: Record<string, () => void> = {
  all() {
    testCode();
    testContent();
  },
  content: testContent,
  worker() {
    buildFixture();
    runTool("vitest", ["run", "--project=worker*"]);
  },
  package() {
    buildFixture();
    runTool("vitest", ["run", "--project=package"]);
  },
  browsers() {
    buildFixture();
    runTool("playwright", ["test", "--project=firefox", "--project=webkit"]);
  },
};

await runCommand(() => {
  const [name = "all"] = process.argv.slice(2);
  const suite = suites[name];
  if (!suite) throw new CommandError(`There is no suite "${name}". Choose from ${Object.keys(suites).join(", ")}.`);
  suite();
});
