import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Document } from "yaml";
import { CommandError } from "../command";
import { pageDefinitions } from "../content/definitions";
import { parseYaml, yamlStyle } from "../content/formats/yaml";

/** The comment from which an editor learns an entry's fields. */
export function schemaLine(entry: string): string {
  const [folder, id] = entry.split("/");
  const schema = folder === "pages" && Object.hasOwn(pageDefinitions, id ?? "") ? entry : folder;
  return `# yaml-language-server: $schema=${id ? "../../.." : "../.."}/.generated/schemas/${schema}.json\n\n`;
}

/** A site's `src/content`, by paths from there. Changes wait in memory until `save`, so that a failure changes nothing. */
export class ContentFiles {
  readonly folder: string;
  private readonly texts = new Map<string, string>();
  /** The names of the files to write or delete. */
  readonly changes = new Set<string>();
  /** What the owner should look at afterwards. */
  readonly notes: string[] = [];

  constructor(root: string) {
    this.folder = path.join(root, "src/content");
    for (const name of readdirSync(this.folder, { recursive: true, encoding: "utf8" })) {
      if (!/\.(ts|md|ya?ml|svg)$/.test(name)) continue;
      const text = new TextDecoder().decode(readFileSync(path.join(this.folder, name)));
      this.texts.set(name, text.replace(/\r\n?/g, "\n"));
    }
  }

  matching(pattern: RegExp): string[] {
    return [...this.texts.keys()].filter((name) => pattern.test(name)).sort();
  }

  /** The files of an entry such as `pages/home`, whatever their endings. */
  filesOf(entry: string): string[] {
    return this.matching(/\.(md|ya?ml)$/).filter((name) => name.startsWith(`${entry}.`));
  }

  /** Empty if there is no such file. */
  read(name: string): string {
    return this.texts.get(name) ?? "";
  }

  write(name: string, text: string): void {
    if (text !== this.texts.get(name)) this.changes.add(name);
    this.texts.set(name, text);
  }

  remove(name: string): void {
    this.changes.add(name);
    this.texts.delete(name);
  }

  /** Lets `change` edit a YAML file, or a Markdown file's front matter. A file that it leaves as it is stays untouched. */
  edit(name: string, change: (fields: Document) => void): void {
    const text = this.read(name);
    const [, start = "", fields = text, rest = ""] =
      (name.endsWith(".md") && /^(--- *\n)(.*?\n)(---.*)$/s.exec(text)) || [];
    const document = parseYaml(fields);
    const [error] = document.errors;
    if (error) throw new CommandError(`src/content/${name} is not valid YAML. Mend it first: ${error.message}`);
    const before = document.toString(yamlStyle);
    change(document);
    const after = document.toString(yamlStyle);
    if (after !== before) this.write(name, start + after + rest);
  }

  /** Edits an entry such as `pages/home`, if the site has it. */
  editEntry(entry: string, change: (fields: Document) => void): void {
    for (const name of this.filesOf(entry)) this.edit(name, change);
  }

  save(backup: string): void {
    cpSync(this.folder, backup, { recursive: true });
    for (const name of this.changes) {
      const file = path.join(this.folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if (this.texts.has(name)) writeFileSync(file, this.read(name));
      else rmSync(file, { force: true });
    }
    const oldSchemas = path.join(this.folder, "schema");
    if (existsSync(oldSchemas) && readdirSync(oldSchemas).length === 0) rmSync(oldSchemas, { recursive: true });
  }
}
