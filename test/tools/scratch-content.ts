import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { inSite } from "../../tools/paths";

/** By their paths from `src/content`. `null` deletes a file. */
type Files = Record<string, string | Buffer | null>;

/** The root of a copy of the fixture site, with these files changed. It lasts for one test. */
export function scratchContent(files: Files = {}): string {
  const root = mkdtempSync(path.join(tmpdir(), "varde-content-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(inSite("src/content"), path.join(root, "src/content"), { recursive: true });
  cpSync(inSite("public"), path.join(root, "public"), {
    recursive: true,
    dereference: true,
    filter: (file) => !file.endsWith("media"),
  });
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(root, "src/content", name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (text === null) rmSync(file, { force: true });
    else writeFileSync(file, text);
  }
  return root;
}

const listing = { title: "Title", summary: "Summary", keywords: "Keywords" };

export const markdownFile = (fields: object, body = "Words"): string =>
  `---\n${stringify({ ...listing, ...fields })}---\n\n${body}\n`;

/** A lone Markdown file. With no more fields, its body starts on line 10. */
export const articleFile = (fields: object = {}, body?: string): string =>
  markdownFile({ date: "2020-06-05", category: "compliance", translated: false, ...fields }, body);

export function jobFile(fields: object = {}): string {
  const job = { order: 1, posted: "2020-06-05", department: "Testing", location: "Oslo", type: "full-time" };
  return markdownFile({
    ...job,
    experienceYears: 1,
    requirements: ["Patience"],
    evidence: "Board",
    translated: false,
    ...fields,
  });
}
