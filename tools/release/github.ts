// What the workflows in .github run.
import { appendFileSync, cpSync, lstatSync, rmSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { CommandError } from "../command";
import { inProject } from "../paths";
import { historyOf } from "./account";
import { buildFor, checkedAccount, deployWith, runWranglerOnBuild } from "./deploy";
import { checkedTarget, readTarget } from "./target";
import { labelOfBuild, reasonToSkip } from "./version";

const setOutput = (name: string, value: string): void =>
  appendFileSync(process.env.GITHUB_OUTPUT ?? "", `${name}=${value}\n`);

/** GitHub shows such a line at the top of the run's page. */
const nothingDeployed = (level: "error" | "warning", reason: string): string =>
  `::${level} title=Nothing was deployed::${reason} See docs/deploy.md.`;

function missingSecrets(): string | undefined {
  const missing = ["CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"].filter((name) => !process.env[name]);
  if (missing.length === 0) return undefined;
  return `The environment "cloudflare" has no ${missing.join(" or ")}. A private repository on GitHub Free cannot have such secrets.`;
}

async function deployPush(): Promise<void> {
  const reason = missingSecrets();
  if (reason) throw new CommandError(nothingDeployed("error", reason));
  await deployWith({});
}

/** Only warns without the secrets, since each push fails for that already. */
async function compareBuild(): Promise<void> {
  const missing = missingSecrets();
  if (missing) return console.log(nothingDeployed("warning", missing));
  const target = checkedTarget({});
  const { api } = await checkedAccount(target);
  buildFor(target);
  const reason = reasonToSkip(labelOfBuild(), await historyOf(api, target.worker));
  console.log(reason ? `Nothing to deploy. ${reason}` : "The build has changed.");
  setOutput("changed", String(!reason));
}

/** The code and the static files. The config beside them decides the bindings, so it stays main's. */
const takenFromPullRequest = ["client", "worker/index.js", "worker/assets"];

// A link could publish any file on this machine.
const isNoLink = (file: string): boolean => !lstatSync(file).isSymbolicLink();

export function overlayBuild(theirBuild: string, dist: string): void {
  for (const part of takenFromPullRequest) rmSync(path.join(dist, part), { recursive: true, force: true });
  for (const part of takenFromPullRequest)
    cpSync(path.join(theirBuild, part), path.join(dist, part), { recursive: true, filter: isNoLink });
}

/**
 * Uploads a pull request's build as a version of the preview Worker. This is main's code, and it runs nothing from that
 * build. It migrates nothing, since all previews share one database.
 */
async function uploadPullRequest(number: string, theirBuild: string): Promise<void> {
  const reason = readTarget("preview").databaseId ? missingSecrets() : "Nobody has run npm run setup yet.";
  if (reason) return console.log(nothingDeployed("warning", reason));
  const target = checkedTarget({ preview: true });
  const { workersDevHost } = await checkedAccount(target);
  buildFor(target);
  overlayBuild(theirBuild, inProject("dist"));
  const alias = `pr-${number}`;
  runWranglerOnBuild(["versions", "upload", "--preview-alias", alias, "--no-upload-source-maps"]);
  setOutput("url", `https://${alias}-${workersDevHost}`);
}

export async function github(args: string[]): Promise<void> {
  if (!process.env.GITHUB_OUTPUT) throw new CommandError("Only GitHub's workflows run this.");
  const program = new Command("github");
  program.command("deploy").action(deployPush);
  program.command("compare").action(compareBuild);
  program.command("preview <number> <folder>").action(uploadPullRequest);
  await program.parseAsync(args, { from: "user" });
}
