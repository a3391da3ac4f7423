import { readdirSync } from "node:fs";
import path from "node:path";

/** The files of a built Worker, relative to its folder, with the entry first as workerd wants it. */
export function workerModules(folder: string): string[] {
  const assets = readdirSync(path.join(folder, "assets")).filter((name) => !name.endsWith(".map"));
  return ["index.js", ...assets.map((name) => `assets/${name}`)];
}
