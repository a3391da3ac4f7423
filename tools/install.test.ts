import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "./paths";

test("a failed install shows npm's error", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "varde-install-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // With no lockfile, npm fails before it asks the registry for anything.
  for (const file of [".npmrc", "package.json", "tools/run.mjs", "tools/install.mjs", "tools/node-version.mjs"])
    cpSync(inProject(file), path.join(folder, file));
  const { status, stderr } = spawnSync("npm", ["run", "build"], { cwd: folder, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/npm error .*package-lock\.json.*could not be installed/s);
});
