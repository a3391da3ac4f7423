import { readFileSync } from "node:fs";
import path from "node:path";
import { publish } from "../output";
import { findFile } from "../pictures/find-file";
import { slugOf } from "./slug";

// A file in `public` is published whatever links to it. One in `src/content/files` waits for the text that does.

/** A browser runs no script in any of these. */
export const attachmentEndings = ["pdf", "zip", "txt", "csv", "json", "asc", "yar", "docx", "xlsx", "pptx"];

/** `/files/report.pdf` finds it too, so a file can move here from `public` with no link changed. */
export function findAttachment(root: string, href: string): string | undefined {
  if (href.includes("://") || !attachmentEndings.includes(path.extname(href).slice(1).toLowerCase())) return undefined;
  return findFile(root, ["src/content/files"], href.replace(/^[./]*(src\/content\/)?(files\/)?/, ""));
}

export function publishAttachment(file: string): Promise<string> {
  const { name, ext } = path.parse(file);
  return publish(slugOf(name) + ext.toLowerCase(), readFileSync(file));
}
