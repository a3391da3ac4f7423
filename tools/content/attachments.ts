import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { publish } from "../output";
import { findFile } from "./find-file";
import type { Problem } from "./problems";
import { slugOf } from "./slug";

// A file in `public` is published whatever links to it. One in `src/content/files` waits for the text that does.

/** A browser runs no script in any of these. */
export const attachmentEndings = ["pdf", "zip", "txt", "csv", "json", "asc", "yar", "docx", "xlsx", "pptx"];

/** `/files/report.pdf` finds it too, so a file can move here from `public` with no link changed. */
export function findAttachment(root: string, href: string): string | undefined {
  if (href.includes("://") || !attachmentEndings.includes(path.extname(href).slice(1).toLowerCase())) return undefined;
  return findFile(root, ["src/content/files"], href.replace(/^[./]*(src\/content\/)?(files\/)?/, ""));
}

const isTooLarge = (file: string): boolean => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 25 * 2 ** 20;
const tooLarge =
  "is over 25 MiB, the most that Cloudflare serves. Make it smaller, or keep it elsewhere and link there";

/** Its URL, if it `publishes`. */
export async function makeAttachment(file: string, publishes: boolean): Promise<string> {
  const { base, name, ext } = path.parse(file);
  if (isTooLarge(file)) throw new Error(`${base} ${tooLarge}`);
  return publishes ? publish(slugOf(name) + ext.toLowerCase(), readFileSync(file)) : "";
}

export const checkPublicSizes = (root: string, files: Set<string>): Problem[] =>
  [...files]
    .filter((name) => isTooLarge(path.join(root, "public", name)))
    .map((name) => ({ file: `public${name}`, field: "", message: tooLarge }));
