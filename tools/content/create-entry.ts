import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import { osloDate } from "./publication";
import { slugOf } from "./slug";
import { templates } from "./templates";

const longestTitle = 200;
const longestName = 60;

/** Cut between words. */
function nameOf(title: string): string {
  const slug = slugOf(title);
  return slug.length > longestName ? slug.slice(0, longestName + 1).replace(/-[^-]*$/, "") : slug;
}

/** Writes a draft, and gives the names of its files. */
export function createEntry(root: string, kind: string, title: string): string[] {
  const chosen = templates.get(kind);
  if (!chosen || !title) throw new CommandError(`Usage: npm run new -- ${kind} "Title"`);
  if (title.length > longestTitle) throw new CommandError(`Keep the title within ${longestTitle} characters.`);
  const id = nameOf(title);
  if (!id) throw new CommandError("The title needs a letter from a to z or a digit, because it also gives the URL.");

  const folder = `src/content/${chosen.folder}`;
  mkdirSync(path.join(root, folder), { recursive: true });
  const taken = readdirSync(path.join(root, folder)).find((name) => name.match(/^(.*?)\.(..\.md|ya?ml)$/)?.[1] === id);
  if (taken) throw new CommandError(`${folder}/${taken} already exists. Choose another title.`);

  return Object.entries(chosen.template(title, osloDate(new Date()))).map(([ending, text]) => {
    const file = `${folder}/${id}${ending}`;
    writeFileSync(path.join(root, file), text);
    return file;
  });
}
