import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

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

/** Fills a site up to the count, with copies of its own articles. */
export function addArticles(root: string, count: number): void {
  const folder = path.join(root, "src/content/articles");
  const files = readdirSync(folder).filter((file) => file.endsWith(".md"));
  const ids = [...new Set(files.map((file) => file.split(".")[0]))];
  for (let copy = ids.length; copy < count; copy++) {
    for (const file of files.filter((name) => name.startsWith(`${ids[copy % ids.length]}.`))) {
      const text = readFileSync(path.join(folder, file), "utf8").replace(/^redirectFrom:.*(\n +-.*)*/m, "");
      writeFileSync(path.join(folder, `copy-${copy}-${file}`), text);
    }
  }
}

/** The folders of three built projects. */
export interface Sites {
  now: string;
  /** The commit to compare with. */
  before: string;
  /** As `now`, with `manyArticles`. */
  large: string;
}

export const manyArticles = 500;
