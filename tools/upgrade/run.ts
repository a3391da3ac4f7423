import { spawnSync } from "node:child_process";
import path from "node:path";
import { Command } from "commander";
import { refuseSwallowedFlags, runSubcommand } from "../command";
import { inProject, inSite } from "../paths";
import { mergeRelease } from "./merge-release";
import { planUpgrade } from "./upgrade";

const git = (...args: string[]): string => spawnSync("git", args, { cwd: inProject(), encoding: "utf8" }).stdout ?? "";

/** A firm that kept its own `src/content` through the merge has the sample's logo and drawings only in git's history. */
function findInHistory(name: string): string | undefined {
  const file = `src/content/${name}`;
  const commit = git("log", "--all", "--max-count=1", "--diff-filter=AM", "--format=%H", "--", file).trim();
  return commit ? git("show", `${commit}:./${file}`) : undefined;
}

export async function upgrade(args: string[]): Promise<void> {
  const program = new Command("npm run upgrade --")
    .description("Rewrites src/content from an earlier release's format, and keeps a copy of it as it was.")
    .option("--from <git URL or remote>", "first merge the newest release's code from there, and none of its content");
  refuseSwallowedFlags("upgrade", ["from"]);
  const { from } = program.parse(args, { from: "user" }).opts();
  // Where the command was typed, so that a new release's copy can upgrade a site whose own has no `--from`.
  if (from !== undefined) return mergeRelease(from, process.env.INIT_CWD ?? inProject());

  const files = await planUpgrade(inSite(), findInHistory);
  if (files.changes.size === 0) return console.log("The content is in today's format already.");

  const backup = inSite(".generated", `content-${new Date().toISOString().replace(/\D/g, "")}`);
  files.save(backup);
  const backupName = path.relative(inProject(), backup);
  console.log(`Changed ${files.changes.size} files. The content as it was is in ${backupName}.\n`);
  for (const note of new Set(files.notes)) console.log(`- ${note}\n`);
  runSubcommand(["check:content"]);
}
