import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { inProject, inSite } from "../paths";

const folder = inSite("public/media");
const inUse = new Map<string, Promise<void>>();

/** An untouched file triggers no reload in `npm run dev`. */
export function writeIfChanged(file: string, data: string | Buffer): void {
  if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(data))) writeFileSync(file, data);
}

async function writeOnce(file: string, make: () => Promise<Buffer> | string): Promise<void> {
  if (existsSync(file)) return;
  mkdirSync(folder, { recursive: true });
  // Renamed into place, so that an interrupted build leaves no half file to be taken for a finished one.
  writeFileSync(`${file}.part`, await make());
  renameSync(`${file}.part`, file);
}

/** Publishes a file under a name hashed from `source`, and returns its URL. `make` runs only for a new hash. */
export async function publish(
  name: string,
  source: string | Buffer,
  make: () => Promise<Buffer> | string,
): Promise<string> {
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 10);
  const hashedName = name.replace(/\.\w+$/, `-${hash}$&`);
  if (!inUse.has(hashedName)) inUse.set(hashedName, writeOnce(path.join(folder, hashedName), make));
  await inUse.get(hashedName);
  return `/media/${hashedName}`;
}

const drawingCode = createHash("sha256");
for (const name of readdirSync(inProject("tools/pictures")).sort())
  if (/^[a-z-]+\.ts$/.test(name)) drawingCode.update(readFileSync(inProject("tools/pictures", name)));
const codeVersion = drawingCode.digest("hex");

/** Publishes what this folder's code draws from `inputs`. Nothing is drawn again until one of the two changes. */
export const publishDrawn = (name: string, inputs: unknown, draw: () => Promise<Buffer> | string): Promise<string> =>
  publish(name, JSON.stringify([codeVersion, inputs]), draw);

export function removeUnusedMedia(): void {
  for (const name of readdirSync(folder)) if (!inUse.has(name)) rmSync(path.join(folder, name));
}
