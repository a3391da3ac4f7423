import { mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import type { Language } from "../../src/i18n/languages";
import { privateFolder, privatePath } from "../../src/site/private-files";
import { inSite } from "../paths";
import { writeIfChanged } from "../pictures/media";

/** Leaves these as the language's only private files. A page exists for as long as its file does. */
export function writePrivateFiles(language: Language, values: Record<string, unknown>): void {
  const written = new Set<string>();
  for (const [name, value] of Object.entries(values)) {
    const file = inSite(`public${privatePath(language, name)}`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeIfChanged(file, JSON.stringify(value));
    written.add(file);
  }
  const folder = inSite(`public${privateFolder}`, language);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = path.join(folder, name);
    if (name.endsWith(".json") && !written.has(file)) rmSync(file);
  }
}
