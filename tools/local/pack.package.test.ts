import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratchProject } from "../../test/tools/scratch-project";

test("the package holds the build, and no secret, data or path of this machine", () => {
  const project = scratchProject();
  onTestFinished(project.remove);
  writeFileSync(project.path(".dev.vars"), "BRAND_ACCESS_KEY=not-for-packing");
  const { stdout } = spawnSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts=false"], {
    cwd: project.path(),
    encoding: "utf8",
    env: { ...process.env, npm_config_local_prefix: undefined },
  });
  const files = JSON.parse(stdout)[0].files.map((file) => file.path);
  expect(files).toEqual(
    expect.arrayContaining([
      "dist/cli/varde.js",
      "dist/worker/index.js",
      "dist/client/_headers",
      "migrations/0000_initial.sql",
      "migrations/0001_outbox.sql",
      "migrations/0002_leads.sql",
      "wrangler.toml",
    ]),
  );
  expect(files.filter((file) => /\.dev\.vars|\.wrangler|wrangler\..*json|\.sqlite/.test(file))).toEqual([]);
  expect(
    files.filter((file) =>
      ["not-for-packing", project.path()].some((trace) => readFileSync(project.path(file)).includes(trace)),
    ),
  ).toEqual([]);
});
