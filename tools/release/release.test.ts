import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { refuseSwallowedFlags } from "../command";
import { inProject, inSite } from "../paths";
import { github, overlayBuild } from "./github";
import { readTarget, refusalsOf } from "./target";
import { labelOfBuild, reasonToSkip } from "./version";

const production = { ...readTarget(""), databaseId: "production-id" };
const preview = { ...readTarget("preview"), databaseId: "preview-id" };

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "varde-release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text.replace("ROOT", folder));
  }
  return folder;
}

test("wrangler.toml is fit to deploy once it has its databases, and a dry run needs none", () => {
  expect(refusalsOf(production, production, {})).toEqual([]);
  expect(refusalsOf(preview, production, { forcedName: preview.worker })).toEqual([]);
  expect(refusalsOf({ ...preview, databaseId: undefined }, production, { dryRun: true })).toEqual([]);
});

test.each([
  ["npm run setup", { ...production, databaseId: undefined }],
  ["npm run setup", { ...preview, databaseId: undefined }],
  ["production's database", { ...preview, databaseId: "production-id" }],
  ["production's database", { ...preview, databaseName: production.databaseName }],
  ["production's name", { ...preview, worker: production.worker }],
  ["production's routes", { ...preview, isOnDomain: true }],
  ["needs IS_PREVIEW", { ...preview, vars: {} }],
  ["delete real enquiries", { ...production, vars: { IS_PREVIEW: "false" } }],
  ["Workers Builds", preview, production.worker],
  ["ALERT_WEBHOOK_FORMAT", { ...production, vars: { ALERT_WEBHOOK_FORMAT: "team" } }],
  ["MAIL_RECEIPTS", { ...production, vars: { MAIL_RECEIPTS: "true" } }],
])("a deploy is refused: %s", (reason, target, forcedName) => {
  expect(refusalsOf(target, production, { forcedName })).toEqual([expect.stringContaining(reason)]);
});

// Each version is "commit hash", or "secret" for one that setting a secret made. The oldest comes first.
test.each([
  ["there is no Worker yet", [], 0, true],
  ["no version has a label", ["secret"], 0, true],
  ["nothing has changed", ["main tonight"], 0, false],
  ["only a secret has been set", ["main tonight", "secret"], 1, false],
  ["an article's day has come", ["main yesterday", "secret"], 1, true],
  ["main was rolled back", ["older a", "main tonight"], 0, false],
  ["main was rolled back, and an article's day has come", ["older a", "main yesterday", "secret"], 0, false],
  ["main has changed since a rollback", ["older a", "broken b"], 0, true],
])("at night, when %s (%j, %i is live), it deploys: %s", (_, versions, live, deploys) => {
  const items = versions.map((version, index) => {
    const [commit, hash] = version.split(" ");
    const annotations = hash && { "workers/tag": commit, "workers/message": `build ${hash}` };
    return { id: `v${index}`, metadata: { created_on: `2026-06-0${index + 1}T00:00:00Z` }, annotations };
  });
  const history = { versions: items, deployments: [{ versions: [{ version_id: `v${live}` }] }] };
  expect(reasonToSkip({ commit: "main", hash: "tonight" }, history) === undefined).toBe(deploys);
});

test("a build's hash follows all that is sent, but not where the project lies", () => {
  const files = {
    "dist/worker/index.js": "code",
    "dist/worker/wrangler.json": '{"configPath":"ROOT/wrangler.toml"}',
    "dist/client/media/a.png": "picture",
    "migrations/0000.sql": "sql",
  };
  const hashOf = (changes) => labelOfBuild(folderWith({ ...files, ...changes })).hash;
  expect(hashOf({ "dist/worker/.vite/manifest.json": "ROOT" })).toBe(hashOf({}));
  const changed = Object.entries(files).map(([name, text]) => hashOf({ [name]: text.toUpperCase() }));
  expect(new Set([hashOf({}), ...changed]).size).toBe(5);
});

test("a pull request's preview has its code and files, but main's bindings", () => {
  const parts = ["client/a.css", "worker/assets/b.js", "worker/index.js", "worker/wrangler.json"];
  const filesOf = (owner, ...more) => Object.fromEntries([...parts, ...more].map((name) => [name, owner]));
  const [dist, theirs] = [filesOf("main", "client/old.css"), filesOf("theirs", "worker/.env")].map(folderWith);
  symlinkSync(path.join(dist, "worker/wrangler.json"), path.join(theirs, "client/link"));
  overlayBuild(theirs, dist);
  expect(readdirSync(dist, { recursive: true }).sort()).toEqual([...parts, "client", "worker", "worker/assets"].sort());
  expect(parts.map((name) => readFileSync(path.join(dist, name), "utf8"))).toEqual([
    "theirs",
    "theirs",
    "theirs",
    "main",
  ]);
});

test("without the environment's secrets, a push fails and the night warns, and both say why", async () => {
  vi.stubEnv("GITHUB_OUTPUT", path.join(folderWith({}), "output"));
  vi.stubEnv("CLOUDFLARE_ACCOUNT_ID", "");
  const log = vi.spyOn(console, "log");
  await expect(github(["deploy"])).rejects.toThrow(
    /^::error title=Nothing was deployed::.*no CLOUDFLARE_ACCOUNT_ID.*GitHub Free/,
  );
  await github(["compare"]);
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/^::warning title=Nothing was deployed::/));
});

// The commits are: the start, a change of code, an article.
test.each([
  ["push", "HEAD~1", true],
  ["schedule", "HEAD", true],
  ["pull_request", "", true],
  ["push", "HEAD~2", false],
  ["push", "", false],
  ["push", "0123456789abcdef", false],
])("a %s, when %j was last deployed, runs the content checks alone: %s", (event, deployed, contentOnly) => {
  const bin = folderWith({ output: "" });
  writeFileSync(path.join(bin, "gh"), `#!/bin/sh\necho ${deployed}`, { mode: 0o755 });
  const cwd = folderWith({ "README.md": "", "src/app.ts": "", "src/content/a.md": "" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd });
  git("init", "--quiet");
  for (const file of ["README.md", "src/app.ts", "src/content"]) {
    git("add", file);
    git("commit", "--no-gpg-sign", "-m", file);
  }
  const { steps } = parse(readFileSync(inProject(".github/workflows/test.yml"), "utf8")).jobs.changes;
  const env = { PATH: `${bin}:${process.env.PATH}`, GITHUB_EVENT_NAME: event, GITHUB_OUTPUT: path.join(bin, "output") };
  execFileSync("bash", ["-ec", steps.find(({ id }) => id === "diff").run], { cwd, env, stdio: "pipe" });
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8")).toBe(contentOnly ? "content-only=true\n" : "");
});

test("the built config names the migrations, and no database that wrangler would call a preview", () => {
  const [database] = JSON.parse(readFileSync(inSite("dist/worker/wrangler.json"), "utf8")).d1_databases;
  expect([database.migrations_dir, database.preview_database_id]).toEqual([inProject("migrations"), undefined]);
});

test("a --dry-run that npm has kept for itself is refused", () => {
  vi.stubEnv("npm_lifecycle_event", "deploy");
  vi.stubEnv("npm_config_dry_run", "true");
  expect(() => refuseSwallowedFlags("deploy", ["preview", "dry-run"])).toThrow("Put -- before");
});

// Dry runs, so that a guard that fails sends nothing. Wrangler does not tell the guard that they are.
test.each([
  [["deploy"], "use npm run deploy"],
  [["versions", "upload"], "use npm run deploy"],
  [["deploy", "--config", "wrangler.toml"], "missing the required `directory`"],
])("wrangler %j on its own fails", (args, reason) => {
  const options = { cwd: inProject(), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    inProject("node_modules/.bin/wrangler"),
    [...args, "--dry-run"],
    options,
  );
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(reason)]);
});
