import { runSubcommand, runTool } from "../tools/command";
import { fixtureSite } from "../tools/paths";
import { runStaticChecks, step } from "../tools/static-checks";
import { installChromium } from "./tools/chromium";

function buildFixture(): void {
  step("Build the fixture site");
  runSubcommand(["build"], { VARDE_SITE: fixtureSite });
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

export function testContent(): void {
  step("Build the site");
  runSubcommand(["build"]);
  step("Spelling and evidence");
  runTool("tsx", ["test/content/spelling-and-claims.ts"]);
  step("Every page, in a browser");
  installChromium();
  runTool("playwright", ["test", "--config=test/content"]);
}

export function testAll(): void {
  testCode();
  testContent();
}

export function testWorker(): void {
  buildFixture();
  runTool("vitest", ["run", "--project=worker*"]);
}

export function testPackage(): void {
  buildFixture();
  runTool("vitest", ["run", "--project=package"]);
}

export function testBrowsers(): void {
  buildFixture();
  runTool("playwright", ["test", "--project=firefox", "--project=webkit"]);
}
