import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CommandError, step } from "../command";
import { mergeConfig } from "./merge-config";

const firmsFolders = ["src/content", "public"];
const config = "wrangler.toml";
const changelog = "CHANGELOG.md";

/** Runs git, and gives what it printed. */
type Git = (args: string[], env?: Record<string, string>) => string;

const gitIn =
  (folder: string): Git =>
  (args, env) => {
    const options = { cwd: folder, encoding: "utf8", env: { ...process.env, ...env } } as const;
    const { status, stdout, stderr, error } = spawnSync("git", args, options);
    if (status !== 0) throw new CommandError(`git ${args[0]} failed:\n${error?.message ?? stderr + stdout}`.trimEnd());
    return stdout.trimEnd();
  };

function commonAncestor(git: Git, release: string): string {
  try {
    return git(["merge-base", "HEAD", release]);
  } catch {
    throw new CommandError(
      `This repository shares no history with the release, as after a download or "Use this template". Tell git once which commit it was copied from:
  git log --oneline FETCH_HEAD
  git merge --strategy=ours --allow-unrelated-histories <that commit>`,
    );
  }
}

/**
 * A commit on top of the release, with the sample put back as it was at `ancestor`. Git then sees no change to merge in the
 * firm's folders. Restoring them after a merge would not do: git follows a moved sample, and takes the firm's words along.
 */
function withoutSampleChanges(git: Git, release: string, ancestor: string): string {
  const index = { GIT_INDEX_FILE: path.join(git(["rev-parse", "--absolute-git-dir"]), "upgrade-index") };
  git(["read-tree", release], index);
  git(["reset", "--quiet", ancestor, "--", ...firmsFolders], index);
  const tree = git(["write-tree"], index);
  rmSync(index.GIT_INDEX_FILE);
  return git(["commit-tree", tree, "-p", release, "-m", "Leave out the release's sample content"]);
}

/** Gives the files in which the firm's own changes to the code conflict with the release. */
function merge(git: Git, root: string, commit: string): string[] {
  const conflicts = (): string[] => git(["diff", "--name-only", "--diff-filter=U"]).split("\n").filter(Boolean);
  try {
    git(["merge", "--no-commit", "--no-ff", commit, "-m", "Upgrade to a new release"]);
  } catch (error) {
    if (conflicts().length === 0) throw error;
  }
  if (conflicts().includes(config)) {
    const stage = (number: number): string => `${git(["show", `:${number}:${config}`])}\n`;
    writeFileSync(path.join(root, config), mergeConfig(stage(1), stage(2), stage(3)));
    git(["add", config]);
  }
  return conflicts();
}

/** The "To upgrade" part of each release that the firm's changelog did not have, oldest first. */
function newSteps(before: string, after: string): string[] {
  const releases = after.split(/^(?=## )/m).toReversed();
  return releases.flatMap((release) => {
    const steps = /^### To upgrade\s(.*?)(?=^##|$(?!.))/ms.exec(release)?.[1]?.trim();
    const [heading = "", version] = /^## (.*)\n/.exec(release) ?? [];
    return steps && !`\n${before}`.includes(`\n${heading}`) ? `To upgrade to ${version}:\n\n${steps}` : [];
  });
}

function runNpm(root: string, args: string): void {
  if (spawnSync(`npm ${args}`, { cwd: root, shell: true, stdio: "inherit" }).status !== 0)
    throw new CommandError(`The code is merged, but \`npm ${args}\` failed. Mend what it names, and run it again.`);
}

/**
 * Merges the release at `from`, a git URL or remote, into the repository around `folder`, and commits nothing.
 * It replaces the code that is running, so all that follows the merge runs in a process of its own.
 */
export function mergeRelease(from: string, folder: string): void {
  const root = gitIn(folder)(["rev-parse", "--show-toplevel"]);
  const git = gitIn(root);
  const uncommitted = git(["status", "--short", "--untracked-files=normal"]);
  if (uncommitted) throw new CommandError(`Commit or discard these changes first:\n${uncommitted}`);

  gitIn(folder)(["fetch", "--no-tags", "--", from, "HEAD"]);
  const release = git(["rev-parse", "FETCH_HEAD"]);
  const ancestor = commonAncestor(git, release);
  if (ancestor === release) {
    console.log("You have the newest release already.");
    return;
  }

  const changelogFile = path.join(root, changelog);
  const changelogBefore = existsSync(changelogFile) ? readFileSync(changelogFile, "utf8") : "";
  const steps = newSteps(changelogBefore, git(["show", `${release}:${changelog}`]));
  const conflicts = merge(git, root, withoutSampleChanges(git, release, ancestor));
  try {
    if (conflicts.length > 0)
      throw new CommandError(
        `You and the release have both changed these. Settle them, and then run npm run upgrade:\n  ${conflicts.join("\n  ")}`,
      );
    if (git(["diff", "--name-only", "HEAD", "--", "package-lock.json"])) {
      step("Install the release's dependencies");
      runNpm(root, "ci --ignore-scripts --include=dev");
    }
    step("Rewrite the content");
    runNpm(root, "run upgrade");
  } finally {
    for (const text of steps) console.log(`\n${text}`);
    console.log(
      "\nNothing is committed. Keep it with `git add -A && git commit`, or undo it with `git reset --hard && git clean -d -f src/content`.",
    );
  }
}
