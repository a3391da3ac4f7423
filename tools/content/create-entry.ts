import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import { inProject } from "../paths";
import { osloDate } from "./publication";
import { slugOf } from "./slug";

/** Each has its files in `templates`, and its folder is named as its plural. */
export const entryKinds = ["service", "article", "job", "case"];

/** Starts every text of a template that the editor must replace. `check:launch` lists any that is left. */
export const todo = "TODO";

const longestTitle = 200;
const longestName = 60;

/** Cut between words. */
function nameOf(title: string): string {
  const slug = slugOf(title);
  return slug.length > longestName ? slug.slice(0, longestName + 1).replace(/-[^-]*$/, "") : slug;
}

/** Writes a draft, and gives the names of its files. */
export function createEntry(root: string, kind: string, title: string): string[] {
  if (!title) throw new CommandError(`Usage: npm run new -- ${kind} "Title"`);
  if (title.length > longestTitle) throw new CommandError(`Keep the title within ${longestTitle} characters.`);
  const id = nameOf(title);
  if (!id) throw new CommandError("The title needs a letter from a to z or a digit, because it also gives the URL.");

  const folder = `src/content/${kind}s`;
  mkdirSync(path.join(root, folder), { recursive: true });
  const taken = readdirSync(path.join(root, folder)).find((name) => name.match(/^(.*?)\.(..\.md|ya?ml)$/)?.[1] === id);
  if (taken) throw new CommandError(`${folder}/${taken} already exists. Choose another title.`);

  const values: Record<string, string> = { TITLE: `'${title.replaceAll("'", "''")}'`, TODAY: osloDate(new Date()) };
  const fill = (template: string): string => template.replace(/TITLE|TODAY/g, (name) => values[name] ?? "");
  const templates = readdirSync(inProject("tools/content/templates")).filter((name) => name.startsWith(`${kind}.`));
  return templates.map((name) => {
    const file = `${folder}/${name.replace(kind, id)}`;
    const template = readFileSync(inProject("tools/content/templates", name), "utf8");
    writeFileSync(path.join(root, file), fill(template));
    return file;
  });
}
