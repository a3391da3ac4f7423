import { readFileSync } from "node:fs";
import { inProject } from "../paths.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
  width: number;
  height: number;
}

const sets = new Map<string, IconSet>();

/** An icon of an Iconify set, as markup to stand in a page. */
export function iconSvg(setName: string, name: string): string {
  const set: IconSet =
    sets.get(setName) ??
    JSON.parse(readFileSync(inProject(`node_modules/@iconify-json/${setName}/icons.json`), "utf8"));
  sets.set(setName, set);
  const body = set.icons[name]?.body;
  if (body) return `<svg viewBox="0 0 ${set.width} ${set.height}">${body}</svg>`;
  throw new Error(`${setName} has no icon named "${name}". Choose one at https://icon-sets.iconify.design/${setName}`);
}
