import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeEach, expect } from "vitest";
import { standInForApi } from "../tools/api-stand-in";
import { scratchProject } from "../tools/scratch-project";
import { standInAccount } from "./stand-in-account";

// Loaded before each command. No request leaves this machine, and a try may reuse the build of the try before.
const preload = `
const { fetch } = globalThis;
const { STAND_IN_INTERNET, REUSE_BUILD } = process.env;
globalThis.fetch = (url, options) =>
  fetch(String(url).startsWith("https:") ? STAND_IN_INTERNET + "/" + encodeURIComponent(url) : url, options);
if (REUSE_BUILD && process.argv.slice(-2).join(" ").endsWith("cli.ts build")) process.exit(0);
`;

/** For the tests of one file: a new firm at blaklokke.test, ready but for `npm run setup`, and its empty account. */
export async function launchingFirm() {
  const project = scratchProject();
  const account = await standInAccount(project.path("dist/client"));
  const git = (...args) => execFileSync("git", args, { cwd: project.path(), stdio: "pipe" });
  git("init");
  writeFileSync(project.path(".git/info/exclude"), "node_modules");
  writeFileSync(project.path(".git/preload.cjs"), preload);
  git("add", "-A");
  git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-mA");
  const details = ["--name=Blåklokke", "--city=Bergen", "--email=post@blaklokke.test", "--phone=+47 55 00 11 22"];
  const started = project.run("tools/cli.ts", {}, ["new", "site", ...details, "--domain=blaklokke.test", "--yes"]);
  expect(started.status, started.output).toBe(0);
  project.edit("src/content/company.yaml", (text) =>
    text.replaceAll("TODO ", "").replace("000 000 000", "999 999 999"),
  );
  project.edit("src/content/services/security-review.yaml", (text) => text.replace('""', "Read by the owner"));

  beforeEach(async () => {
    Object.assign(account, { refuses: undefined, losesAnswer: undefined, addedHtml: "", writes: [] });
    await standInForApi(account.handle);
  });
  afterAll(async () => {
    await account.close();
    project.remove();
  });

  /** Not `project.run`, which would block the stand-in that it talks to. */
  function run(command, variables = {}) {
    const env = {
      ...process.env,
      CLOUDFLARE_ACCOUNT_ID: "account",
      NODE_OPTIONS: `--require ${project.path(".git/preload.cjs")}`,
      STAND_IN_INTERNET: account.internetUrl,
      ...variables,
    };
    const args = ["--import", "tsx", "tools/cli.ts", ...command.split(" ")];
    return new Promise((resolve) => {
      execFile(process.execPath, args, { cwd: project.path(), env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      );
    });
  }

  async function expectRun(command, status, printed, variables) {
    const result = await run(command, variables);
    expect(result.status, result.output).toBe(status);
    expect(result.output).toMatch(printed);
    return result.output;
  }

  return {
    project,
    account,
    passes: (command, printed, variables) => expectRun(command, 0, printed, variables),
    fails: (command, printed, variables) => expectRun(command, 1, printed, variables),
    read: (file) => readFileSync(project.path(file), "utf8"),
  };
}
