import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { CommandError, refuseSwallowedFlags } from "../command";
import { inProject } from "../paths";
import { builtConfig, release } from "./release";
import { readTarget } from "./target";

const configured = { "": readTarget(""), preview: readTarget("preview") };

/** Runs a release whose effects are only written down. `changes` alter wrangler.toml as it is read. */
async function rehearse(options, changes = {}) {
  const targets = {
    "": { ...configured[""], databaseId: "production-id", ...changes.production },
    preview: { ...configured.preview, databaseId: "preview-id", ...changes.preview },
  };
  const steps = [];
  let built: string | undefined;
  const refusal = await release(
    { preview: false, dryRun: false, ...options },
    {
      readTarget: (environment, file) => targets[file ? (changes.built ?? built) : environment],
      checkLaunch: changes.checkLaunch ?? (async () => steps.push("launch")),
      checkLogin: async () => steps.push("login"),
      checkSource: () => steps.push("source"),
      run(_, program, args, env) {
        built ??= env.CLOUDFLARE_ENV;
        steps.push(program === "wrangler" ? args.join(" ") : `build ${built}`.trim());
      },
    },
  ).catch(({ message }) => message);
  return { steps, refusal };
}

const migrate = "d1 migrations apply DB --remote --config wrangler.toml --env=";
const deploy = `deploy --config ${builtConfig}`;

test("a release checks, builds, migrates and deploys, each in its own environment", async () => {
  expect(await rehearse({})).toEqual({ steps: ["launch", "login", "build", "source", migrate, deploy] });
  expect(await rehearse({ preview: true, forcedName: configured.preview.worker })).toEqual({
    steps: ["login", "build preview", "source", `${migrate}preview`, deploy],
  });
});

test("a dry run needs no login and no database, and migrates nothing", async () => {
  expect(await rehearse({ preview: true, dryRun: true }, { preview: { databaseId: undefined } })).toEqual({
    steps: ["build preview", "source", `${deploy} --dry-run`],
  });
});

const { worker, databaseName } = configured[""];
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
])("%s: %j stops before anything is sent", async (reason, options, changes) => {
  const { steps, refusal } = await rehearse(options, changes);
  expect(refusal).toContain(reason);
  expect(steps.join()).not.toMatch(/migrations|deploy/);
});

test("a --dry-run that npm has kept for itself is refused", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("npm_lifecycle_event", "deploy");
  vi.stubEnv("npm_config_dry_run", "true");
  expect(() => refuseSwallowedFlags("deploy", ["preview", "dry-run"])).toThrow("Put -- before");
});

// Dry runs, so that a guard that fails sends nothing. Wrangler does not tell the guard that they are.
test.each([
  [["deploy"], "use npm run deploy"],
  [["versions", "upload"], "use npm run deploy"],
  [["deploy", "--config", "wrangler.toml"], "Build failed"],
])("wrangler %j on its own fails", (args, reason) => {
  const options = { cwd: inProject(), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    inProject("node_modules/.bin/wrangler"),
    [...args, "--dry-run"],
    options,
  );
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(reason)]);
});
