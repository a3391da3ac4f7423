import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import { hasSections } from "./definitions";

/** The releases' home page had `ways`, but took its title and its `about` from the dictionaries. */
export const isOldHome = (text: string): boolean => /^ways:/m.test(text) && !/^(hero|about):/m.test(text);

const fixedFields: [name: RegExp, fields: string][] = [
  [/^(services|solutions)\//, "intro"],
  [/^cases\//, "problem"],
  [/^guides\//, "covered"],
  [/^pages\//, "hero|figures|showsFigures|story|timeline|values|team|highlights|next"],
];

/** Whether a file has a field that 3.0 showed in a fixed place. A typed page still has its own. */
export function hasFixedFields(name: string, text: string): boolean {
  if (name.startsWith("pages/") && !hasSections(path.basename(name).replace(/\..*/, ""))) return false;
  const fields = name.endsWith(".md") ? (text.split(/^--- *\r?$/m)[1] ?? "") : text;
  return (
    fixedFields.some(([folder, old]) => folder.test(name) && new RegExp(`^(${old}):`, "m").test(fields)) &&
    !/^sections:/m.test(fields)
  );
}

const signs: [name: RegExp, isOld: (text: string, name: string) => boolean][] = [
  [/\.ts$|^authors\.ya?ml$/, () => true],
  [/^pages\/home\.ya?ml$/, isOldHome],
  [/^(pages|services|solutions|cases|guides)\/.*\.(md|ya?ml)$/, (text, name) => hasFixedFields(name, text)],
];

/** One message that names the command, in place of a mistake in every file. */
export function refuseOldFormat(root: string): void {
  const folder = path.join(root, "src/content");
  const old = readdirSync(folder, { recursive: true, encoding: "utf8" }).find((name) =>
    signs.some(([pattern, isOld]) => pattern.test(name) && isOld(readFileSync(path.join(folder, name), "utf8"), name)),
  );
  if (old)
    throw new CommandError(`src/content/${old} is in an earlier format. Run npm run upgrade, which rewrites it.`);
}
