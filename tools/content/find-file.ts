import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { tryDecode } from "hono/utils/url";

/**
 * By its exact capitals: Windows and macOS would also find `Door.JPG` as `door.jpg`, and the deploy would not.
 * macOS may save `å` as two characters, which is the same name.
 */
function onDisk(root: string, file: string): string | undefined {
  let found = root;
  for (const part of file.normalize().split("/")) {
    const name = statSync(found).isDirectory() && readdirSync(found).find((other) => other.normalize() === part);
    if (!name) return undefined;
    found = path.join(found, name);
  }
  return found;
}

/** The file that a text names, in the first of these folders that has it. The folders are given from `root`. */
export function findFile(root: string, folders: string[], name: string): string | undefined {
  for (const folder of folders) {
    for (const form of new Set([name, tryDecode(name, decodeURIComponent)])) {
      const found = onDisk(root, path.posix.join(folder, form));
      if (found) return found;
    }
  }
  return undefined;
}
