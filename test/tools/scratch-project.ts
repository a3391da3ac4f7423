import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fixtureSite, inProject } from "../../tools/paths";

const leftBehind = new Set([
  ".git",
  ".wrangler",
  ".dev.vars",
  ".generated",
  "dist",
  "node_modules",
  "public",
  "test-results",
]);

const replaced = [inProject("src/content"), inProject(fixtureSite)];

interface ScratchProject {
  path: (...parts: string[]) => string;
  edit: (file: string, change: (text: string) => string) => void;
  /** Runs a script or, as `tools/cli.ts`, a subcommand, and gives its exit status and all that it printed. */
  run: (script: string, env?: Record<string, string>, args?: string[]) => { status: number | null; output: string };
  remove: () => void;
}

/** A copy of the project to change and build, with the site in that folder as its own. It shares the dependencies. */
export function scratchProject(site: string = fixtureSite): ScratchProject {
  const root = mkdtempSync(path.join(tmpdir(), "varde-scratch-"));
  const within = (...parts: string[]): string => path.join(root, ...parts);
  for (const name of readdirSync(inProject()))
    if (!leftBehind.has(name))
      cpSync(inProject(name), within(name), {
        recursive: true,

        filter: (file) => !replaced.includes(file),
      });
  for (const name of ["src/content", "public"])
    cpSync(inProject(site, name), within(name), { recursive: true, dereference: true });
  // A lockfile that looked new would make `npm run` install over the shared dependencies.
  utimesSync(within("package-lock.json"), 0, 0);
  symlinkSync(inProject("node_modules"), within("node_modules"));
  return {
    path: within,
    edit: (file, change) => writeFileSync(within(file), change(readFileSync(within(file), "utf8"))),
    run(script, env = {}, args = []) {
      const options = { cwd: root, encoding: "utf8", env: { ...process.env, VARDE_SITE: "", ...env } } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", "tsx", script, ...args], options);
      return { status, output: stdout + stderr };
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
