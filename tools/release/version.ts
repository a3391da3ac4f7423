import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { inProject } from "../paths";

/** What a version of the Worker is made from. Cloudflare keeps the commit as its tag, and the hash in its message. */
interface Label {
  commit: string;
  hash: string;
}

/** The Worker's versions and deployments, as Cloudflare's API lists them. */
export interface History {
  versions: { id: string; metadata: { created_on: string }; annotations?: Record<string, string> }[];
  /** The first is live. */
  deployments: { versions: { version_id: string }[] }[];
}

function currentCommit(root: string): string {
  const flags = ["--always", "--dirty", "--abbrev=12", "--exclude=*"];
  return spawnSync("git", ["describe", ...flags], { cwd: root, encoding: "utf8" }).stdout?.trim() || "uncommitted";
}

/** A hash of all that a deploy sends: the Worker with its settings, the static files and the migrations. */
function uploadHash(root: string): string {
  const hash = createHash("sha256");
  for (const folder of ["dist/worker", "dist/client", "migrations"]) {
    for (const name of readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).sort()) {
      const file = path.join(root, folder, name);
      // Vite's manifests and the built config hold the project's path, which is not sent.
      if (!statSync(file).isFile() || name.startsWith(".vite")) continue;
      const bytes = name === "wrangler.json" ? readFileSync(file, "utf8").replaceAll(root, "") : readFileSync(file);
      hash.update(`${folder}/${name}\0${bytes.length}\0`).update(bytes);
    }
  }
  return hash.digest("hex").slice(0, 16);
}

export const labelOfBuild = (root: string = inProject()): Label => ({
  commit: currentCommit(root),
  hash: uploadHash(root),
});

export const messageOf = ({ hash }: Label): string => `build ${hash}`;

const newestFirst = ({ versions }: History): History["versions"] =>
  versions.toSorted((a, b) => b.metadata.created_on.localeCompare(a.metadata.created_on));

/** The id of the newest version that was made from this build. */
export const versionOf = (label: Label, history: History): string | undefined =>
  newestFirst(history).find(({ annotations }) => annotations?.["workers/message"] === messageOf(label))?.id;

/** Why the nightly job must leave the Worker as it is, if it must. */
export function reasonToSkip(label: Label, history: History): string | undefined {
  const versions = newestFirst(history);
  // Setting a secret also makes a version, but gives it no message of ours.
  const index = versions.findIndex(({ annotations }) => annotations?.["workers/message"]?.startsWith("build "));
  const lastUpload = versions[index]?.annotations;
  if (!lastUpload) return undefined;
  if (lastUpload["workers/message"] === messageOf(label)) return "This build has been deployed before.";

  const liveIds = history.deployments[0]?.versions.map(({ version_id }) => version_id) ?? [];
  const isRolledBack = !versions.slice(0, index + 1).some(({ id }) => liveIds.includes(id));
  if (isRolledBack && lastUpload["workers/tag"] === label.commit)
    return `${label.commit} was rolled back, and that holds until there is a new commit.`;
  return undefined;
}
