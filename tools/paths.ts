import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Searched for, because this code also runs from the bundled command line in `dist`. */
function rootAbove(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, "wrangler.toml")) || parent === folder ? folder : rootAbove(parent);
}

const root = rootAbove(path.dirname(fileURLToPath(import.meta.url)));

export const inProject = (...parts: string[]): string => path.join(root, ...parts);

/** The small site that the code's tests run on. */
export const fixtureSite = "test/site";

/**
 * A site's content and public files, and all that is built from them (`.generated` and `dist`).
 * The site is the project's own, unless VARDE_SITE names another folder. So a test never writes where a deploy reads.
 */
export const inSite = (...parts: string[]): string => path.resolve(root, process.env.VARDE_SITE ?? "", ...parts);
