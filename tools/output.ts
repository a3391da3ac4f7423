import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inSite } from "./paths";

// What the content's build writes. Each `name` and `folder` is a path from the site's root.

type Data = string | Buffer;

/** The files of this build. A promise stands for one that may still be in the making. */
const outputs = new Map<string, Promise<void> | undefined>();

/** Under `npm run dev`, one process makes many builds. */
export const startOutput = (): void => outputs.clear();

/** Leaves a file that is the same untouched, so that it triggers no reload in `npm run dev`. */
export function writeOutput(name: string, data: Data): void {
  const file = inSite(name);
  outputs.set(file, undefined);
  mkdirSync(path.dirname(file), { recursive: true });
  if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(data))) writeFileSync(file, data);
}

async function writeIfMissing(file: string, make: () => Promise<Data> | Data): Promise<void> {
  if (existsSync(file)) return;
  mkdirSync(path.dirname(file), { recursive: true });
  // Renamed into place, so that an interrupted build leaves no half file to be taken for a finished one.
  writeFileSync(`${file}.part`, await make());
  renameSync(`${file}.part`, file);
}

/** Publishes a file under a name hashed from `source`, and returns its URL. `make` runs only for a new hash. */
export async function publish(
  fileName: string,
  source: Data,
  make = (): Promise<Data> | Data => source,
): Promise<string> {
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 10);
  const url = `/media/${fileName.replace(/\.\w+$/, `-${hash}$&`)}`;
  const file = inSite(`public${url}`);
  if (!outputs.has(file)) outputs.set(file, writeIfMissing(file, make));
  await outputs.get(file);
  return url;
}

/** Deletes the files that an earlier build left in a folder. */
export function removeStaleOutput(folder: string): void {
  for (const found of readdirSync(inSite(folder), { recursive: true, withFileTypes: true })) {
    const file = path.join(found.parentPath, found.name);
    if (found.isFile() && !outputs.has(file)) rmSync(file);
  }
}
