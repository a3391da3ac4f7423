import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import { osloDate } from "../content/publication";
import { languagesIn } from "../content/read";
import { slugOf } from "../content/slug";
import { inProject } from "../paths";
import { inOneLanguage } from "./one-language";

/** Each has its files in `templates`. */
export const entryFolders: Record<string, string> = {
  page: "pages",
  service: "services",
  article: "articles",
  job: "jobs",
  case: "cases",
  person: "people",
};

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

  const folder = `src/content/${entryFolders[kind]}`;
  mkdirSync(path.join(root, folder), { recursive: true });
  const taken = readdirSync(path.join(root, folder)).find((name) => name.match(/^(.*?)\.(..\.md|ya?ml)$/)?.[1] === id);
  if (taken) throw new CommandError(`${folder}/${taken} already exists. Choose another title.`);

  const values: Record<string, string> = { TITLE: `'${title.replaceAll("'", "''")}'`, TODAY: osloDate(new Date()) };
  const fill = (template: string): string => template.replace(/TITLE|TODAY/g, (name) => values[name] ?? "");
  const inTemplates = (name = ""): string => inProject("tools/starter/templates", name);
  const names = readdirSync(inTemplates()).filter((name) => name.startsWith(`${kind}.`));
  const templates = new Map(names.map((name) => [name, readFileSync(inTemplates(name), "utf8")]));
  const [first, second] = languagesIn(root);
  return [...(first && !second ? inOneLanguage(templates, first) : templates)].map(([name, template]) => {
    const file = `${folder}/${name.replace(kind, id)}`;
    writeFileSync(path.join(root, file), fill(template));
    return file;
  });
}
