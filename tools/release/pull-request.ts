import { cpSync, lstatSync, rmSync } from "node:fs";
import path from "node:path";
import { inProject } from "../paths";
import { workersSubdomain } from "./account";
import { build, builtConfig, checkedEnv, checkedTarget, type Effects } from "./release";

/** The code and the static files. The config beside them decides the bindings, so it stays main's. */
const takenFromPullRequest = ["client", "worker/index.js", "worker/assets"];

// A link could publish any file on this machine.
const isNoLink = (file: string): boolean => !lstatSync(file).isSymbolicLink();

/**
 * Uploads a pull request's build as a version of the preview Worker, and resolves to its URL. This is main's code, and it
 * runs nothing from that build. It migrates nothing, since all previews share one database.
 */
export async function uploadPullRequest(
  number: number,
  theirBuild: string,
  effects: Effects,
  dist: string = inProject("dist"),
): Promise<string> {
  const options = { preview: true };
  const target = checkedTarget(options, effects);
  const subdomain = await workersSubdomain(await effects.openAccount(target.accountId));
  build(options, target, effects);
  for (const part of takenFromPullRequest) rmSync(path.join(dist, part), { recursive: true, force: true });
  for (const part of takenFromPullRequest)
    cpSync(path.join(theirBuild, part), path.join(dist, part), { recursive: true, filter: isNoLink });
  const alias = `pr-${number}`;
  const upload = ["versions", "upload", "--config", builtConfig, "--preview-alias", alias, "--no-upload-source-maps"];
  effects.run(`Upload ${alias}`, "wrangler", upload, checkedEnv);
  return `https://${alias}-${target.worker}.${subdomain}.workers.dev`;
}
