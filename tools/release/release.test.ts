import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CommandError, refuseSwallowedFlags } from "../command";
import { inProject, inSite } from "../paths";
import { ApiError } from "./cloudflare-api";
import { uploadPullRequest } from "./pull-request";
import { builtConfig, release } from "./release";
import { readTarget } from "./target";
import { labelOfBuild } from "./version";

const configured = { "": readTarget(""), preview: readTarget("preview") };
const { worker, databaseName } = configured[""];
const script = `/workers/scripts/${worker}`;

/** Effects that are only written down. `changes` alter wrangler.toml as it is read, and what the account holds. */
function rehearsal(changes = {}) {
  const targets = {
    "": { ...configured[""], databaseId: "production-id", ...changes.production },
    preview: { ...configured.preview, databaseId: "preview-id", ...changes.preview },
  };
  const account = { "/workers/subdomain": { subdomain: "firm" }, ...changes.account };
  const steps = [];
  let built: string | undefined;
  const effects = {
    readTarget: (environment, file) => targets[file ? (changes.built ?? built) : environment],
    checkLaunch: changes.checkLaunch ?? (async (secrets) => steps.push(["launch", ...secrets].join(" "))),
    async openAccount() {
      steps.push("login");
      return async (path) => account[path] ?? Promise.reject(new ApiError("Not found", 10007));
    },
    checkSource: () => steps.push("source"),
    labelOfBuild: () => ({ commit: "main", hash: "tonight" }),
    run(_, program, args, env) {
      built ??= env.CLOUDFLARE_ENV;
      steps.push(program === "wrangler" ? args.join(" ") : `build ${built}`.trim());
    },
  };
  return { steps, effects };
}

async function rehearse(options, changes) {
  const { steps, effects } = rehearsal(changes);
  return { steps, refusal: await release(options, effects).catch(({ message }) => message) };
}

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "varde-release-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text.replace("ROOT", folder));
  }
  return folder;
}

const migrate = `d1 migrations apply DB --remote --config ${builtConfig}`;
const deploy = `deploy --config ${builtConfig} --tag main --message build tonight`;

test("a release checks, builds, migrates and deploys, each in its own environment", async () => {
  expect(await rehearse({}, { account: { [`${script}/secrets`]: [{ name: "LEAD_WEBHOOK_URL" }] } })).toEqual({
    steps: ["login", "launch LEAD_WEBHOOK_URL", "build", "source", migrate, deploy],
  });
  expect(await rehearse({ preview: true, forcedName: configured.preview.worker })).toEqual({
    steps: ["login", "build preview", "source", migrate, deploy],
  });
});

test("a dry run needs no login and no database, and migrates nothing", async () => {
  expect(await rehearse({ preview: true, dryRun: true }, { preview: { databaseId: undefined } })).toEqual({
    steps: ["build preview", "source", `${deploy} --dry-run`],
  });
});

const notReady = () => Promise.reject(new CommandError("Not ready"));

test.each([
  ["Not ready", {}, { checkLaunch: notReady }],
  ["--jurisdiction eu", {}, { production: { databaseId: undefined } }],
  ["--jurisdiction eu", { preview: true }, { preview: { databaseId: undefined } }],
  ["production's database", { preview: true }, { preview: { databaseId: "production-id" } }],
  ["production's database", { preview: true }, { preview: { databaseName } }],
  ["production's name", { preview: true }, { preview: { worker } }],
  ["has routes", { preview: true }, { preview: { hasRoutes: true } }],
  ["Workers Builds", { preview: true, forcedName: worker }, {}],
  ["The build is for", { preview: true }, { built: "" }],
  ["ALERT_WEBHOOK_FORMAT", {}, { production: { vars: { ALERT_WEBHOOK_FORMAT: "team" } } }],
  ["MAIL_RECEIPTS", {}, { production: { vars: { MAIL_RECEIPTS: "true" } } }],
  ["Open Workers & Pages", {}, { account: { "/workers/subdomain": undefined } }],
])("%s: %j stops before anything is sent", async (reason, options, changes) => {
  const { steps, refusal } = await rehearse(options, changes);
  expect(refusal).toContain(reason);
  expect(steps.join()).not.toMatch(/migrations|deploy/);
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
])("at night, when %s (%j, %i is live), it deploys: %s", async (_, versions, live, deploys) => {
  const items = versions.map((version, index) => {
    const [commit, hash] = version.split(" ");
    const annotations = hash && { "workers/tag": commit, "workers/message": `build ${hash}` };
    return { id: `v${index}`, metadata: { created_on: `2026-06-0${index + 1}T00:00:00Z` }, annotations };
  });
  const account = items.length > 0 && {
    [`${script}/versions?deployable=true`]: { items },
    [`${script}/deployments`]: { deployments: [{ versions: [{ version_id: `v${live}` }] }] },
  };
  const { steps, refusal } = await rehearse({ ifChanged: true }, { account });
  expect([refusal, steps.includes(migrate), steps.includes(deploy)]).toEqual([undefined, deploys, deploys]);
  expect((await rehearse({}, { account })).steps).toContain(deploy);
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

test("a pull request's preview has its code and files, but main's bindings, and migrates nothing", async () => {
  const parts = ["client/a.css", "worker/assets/b.js", "worker/index.js", "worker/wrangler.json"];
  const filesOf = (owner, ...more) => Object.fromEntries([...parts, ...more].map((name) => [name, owner]));
  const [dist, theirs] = [filesOf("main", "client/old.css"), filesOf("theirs", "worker/.env")].map(folderWith);
  symlinkSync(path.join(dist, "worker/wrangler.json"), path.join(theirs, "client/link"));
  const { steps, effects } = rehearsal();
  expect(await uploadPullRequest(7, theirs, effects, dist)).toBe(
    `https://pr-7-${configured.preview.worker}.firm.workers.dev`,
  );
  expect(steps).toEqual(["login", "build preview", expect.stringMatching(/^versions upload .*--preview-alias pr-7/)]);
  expect(readdirSync(dist, { recursive: true }).sort()).toEqual([...parts, "client", "worker", "worker/assets"].sort());
  expect(parts.map((name) => readFileSync(path.join(dist, name), "utf8"))).toEqual([
    "theirs",
    "theirs",
    "theirs",
    "main",
  ]);
});

test("the built config names the migrations, and no database that wrangler would call a preview", () => {
  const [database] = JSON.parse(readFileSync(inSite(builtConfig), "utf8")).d1_databases;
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
