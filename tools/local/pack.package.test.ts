import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { runSite } from "../../test/tools/running-site";
import { scratchProject } from "../../test/tools/scratch-project";
import { inProject } from "../paths";

const project = scratchProject();
const folder = mkdtempSync(path.join(tmpdir(), "varde-installed-"));
afterAll(() => {
  project.remove();
  rmSync(folder, { recursive: true });
});

writeFileSync(project.path(".dev.vars"), "BRAND_ACCESS_KEY=not-for-packing");
const env = { ...process.env, npm_config_local_prefix: undefined };
const printed = execFileSync("npm", ["pack", "--json", "--ignore-scripts=false"], { cwd: project.path(), env });
const [packed] = JSON.parse(String(printed));

test("the package holds no secret, data or path of this machine", () => {
  const files = packed.files.map((file) => file.path);
  expect(files).toEqual(expect.arrayContaining(["dist/worker/index.js", "dist/client/_headers"]));
  expect(files.filter((file) => /\.dev\.vars|\.wrangler|wrangler\..*json|\.sqlite/.test(file))).toEqual([]);
  expect(
    files.filter((file) =>
      ["not-for-packing", project.path()].some((trace) => readFileSync(project.path(file)).includes(trace)),
    ),
  ).toEqual([]);
});

// Unpacked as npm would install it, so that the test asks no registry.
test("with only its own dependencies, it serves the site and lists an enquiry", async () => {
  execFileSync("tar", ["-xf", project.path(packed.filename)], { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(path.join(folder, "package/package.json"), "utf8"));
  mkdirSync(path.join(folder, "node_modules"));
  for (const name of Object.keys(dependencies))
    symlinkSync(inProject("node_modules", name), path.join(folder, "node_modules", name));
  const varde = path.join(folder, "package", bin.varde);
  const site = await runSite(folder, varde);
  onTestFinished(() => site.stop());

  expect(await (await fetch(`${site.url}/no`)).text()).toMatch(/<\/html>$/);
  const body = new URLSearchParams({ firstName: "Åse", lastName: "Ø", email: "ase@example.no", message: "Hei" });
  await fetch(`${site.url}/api/contact`, { method: "POST", body });
  expect(String(execFileSync(varde, ["enquiries", "list", "--local"], { cwd: folder }))).toContain("ase@example.no");
});
