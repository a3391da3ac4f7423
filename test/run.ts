import { spawn } from "node:child_process";
import { once } from "node:events";
import { CommandError, runSubcommand, runTool, step, toolOptions } from "../tools/command";
import { fixtureSite } from "../tools/paths";
import { installChromium } from "./tools/chromium";

interface Step {
  name: string;
  command: string;
  env?: Record<string, string>;
}

/** Prints the step's output in one piece when it ends, and resolves to whether it passed. */
async function passes({ name, command, env }: Step): Promise<boolean> {
  const started = performance.now();
  const child = spawn(command, { ...toolOptions(env), shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (bytes) => output.push(bytes));
  const [status] = await once(child, "close");
  step(`${name}: ${status === 0 ? "passed" : "FAILED"} in ${Math.round((performance.now() - started) / 1000)} s`);
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}

/** Each list runs in its order, beside the others. After a failure, no more steps are started. */
async function sideBySide(...lists: Step[][]): Promise<void> {
  step(`Running: ${lists.flatMap((steps) => steps.map(({ name }) => name)).join(", ")}`);
  const failed: Step[] = [];
  await Promise.all(
    lists.map(async (steps) => {
      for (const next of steps) if (failed.length === 0 && !(await passes(next))) failed.push(next);
    }),
  );
  if (failed.length > 0) throw new CommandError(failed.map(({ command }) => `\`${command}\` failed.`).join("\n"));
}

const siteBuild = { name: "the site's build", command: "tsx tools/cli.ts build" };
const spelling = { name: "spelling and evidence", command: "tsx test/content/spelling-and-claims.ts" };
const everyPage = { name: "every page in a browser", command: "playwright test --config=test/content" };

export async function testAll(): Promise<void> {
  installChromium();
  await sideBySide(
    [
      { ...siteBuild, name: "the fixture's build", env: { VARDE_SITE: fixtureSite } },
      siteBuild,
      { name: "unused code", command: "knip" },
      spelling,
    ],
    [
      // First in its list, as it rewrites a file that the others read.
      { name: "migrations and generated types", command: "tsx tools/cli.ts check:generated" },
      { name: "the linter", command: "biome check --error-on-warnings" },
      { name: "types", command: "tsc && tsc --project src/client" },
    ],
  );
  await sideBySide(
    [{ name: "Worker and command-line tests", command: 'vitest run "--project=!package"' }],
    // These two share `test-results`.
    [{ name: "browser tests", command: "playwright test" }, everyPage],
  );
}

export async function testContent(): Promise<void> {
  installChromium();
  await sideBySide([siteBuild]);
  await sideBySide([everyPage], [spelling]);
}

function onFixture(program: string, args: string[]): void {
  runSubcommand(["build"], { VARDE_SITE: fixtureSite });
  runTool(program, args);
}

export const testWorker = (): void => onFixture("vitest", ["run", "--project=worker*"]);

export const testPackage = (): void => onFixture("vitest", ["run", "--project=package"]);

export const testBrowsers = (): void => onFixture("playwright", ["test", "--project=firefox", "--project=webkit"]);
