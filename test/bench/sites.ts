import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { runSubcommand } from "../../tools/command";
import { inSite } from "../../tools/paths";

export const inScratch = (...parts: string[]): string => path.join(tmpdir(), "varde-bench", ...parts);

/** Built once, with its own dependencies, and kept for the next run. */
export function buildCommit(name: string): string {
  const git = (...args: string[]): Buffer => execFileSync("git", args, { maxBuffer: 1e9 });
  const commit = String(git("rev-parse", "--short", "--verify", `${name}^{commit}`)).trim();
  const folder = inScratch(commit);
  if (!existsSync(path.join(folder, "dist/cli"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x"], { cwd: folder, input: git("archive", commit) });
    execFileSync("npm", ["run", "build"], { cwd: folder, stdio: "inherit" });
  }
  return folder;
}

/** The site with copies of its articles, up to the count. */
export function siteWithArticles(count: number): string {
  const root = inScratch("large");
  rmSync(root, { recursive: true, force: true });
  for (const part of ["src/content", "public"]) cpSync(inSite(part), path.join(root, part), { recursive: true });
  const folder = path.join(root, "src/content/articles");
  const files = readdirSync(folder).filter((file) => file.endsWith(".md"));
  const ids = [...new Set(files.map((file) => file.split(".")[0]))];
  for (let copy = ids.length; copy < count; copy++) {
    for (const file of files.filter((name) => name.startsWith(`${ids[copy % ids.length]}.`))) {
      const text = readFileSync(path.join(folder, file), "utf8").replace(/^redirectFrom:.*(\n +-.*)*/m, "");
      writeFileSync(path.join(folder, `copy-${copy}-${file}`), text);
    }
  }
  return root;
}

export function secondsToBuild(root: string): number {
  const started = performance.now();
  runSubcommand(["build"], { VARDE_SITE: root });
  return (performance.now() - started) / 1000;
}
