import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fixtureSite, inProject, inSite } from "./paths";

test("the fixture is built where no package looks", () => {
  const { files } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
  expect(path.relative(inProject(), inSite("dist"))).toBe("test/site/dist");
  expect(files.filter((pattern) => /^(\.\/)?(test|\*)/.test(pattern))).toEqual([]);
});

test.each(["prepare", "deploy"])("the build of npm's %s refuses another site than the project's own", (script) => {
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "tools/cli.ts", "build"], {
    encoding: "utf8",
    // The folder is not there, so that a guard that fails cannot rebuild the site under the other tests.
    env: { ...process.env, VARDE_SITE: `${fixtureSite}/.generated/other`, npm_lifecycle_event: script },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("VARDE_SITE is set")]);
});
