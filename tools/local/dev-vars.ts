import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import path from "node:path";
import { unstable_getVarsForDev } from "wrangler";

/** The local secrets and settings that wrangler finds in the folder. */
export function readDevVars(folder: string): Record<string, string> {
  const silent = true;
  const vars = unstable_getVarsForDev(path.join(folder, "wrangler.toml"), undefined, {}, undefined, silent);
  return Object.fromEntries(Object.entries(vars).map(([name, { value }]) => [name, String(value)]));
}

/** Gives the folder a brand key unless it has one, so that the gate can be tried. */
export function ensureBrandKey(folder: string): void {
  if ("BRAND_ACCESS_KEY" in readDevVars(folder)) return;
  const line = `BRAND_ACCESS_KEY=${randomBytes(12).toString("hex")}`;
  appendFileSync(path.join(folder, ".dev.vars"), `\n${line}\n`, { mode: 0o600 });
}
