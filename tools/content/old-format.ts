import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";

/** The releases' home page had `ways`, but took its title and its `about` from the dictionaries. */
export const isOldHome = (text: string): boolean => /^ways:/m.test(text) && !/^(hero|about):/m.test(text);

const signs: [name: RegExp, isOld: (text: string) => boolean][] = [
  [/\.ts$|^authors\.ya?ml$/, () => true],
  [/^pages\/home\.ya?ml$/, isOldHome],
  [/^pages\/about\.ya?ml$/, (text) => /^leaders:/m.test(text)],
  [/^pages\/trust\.ya?ml$/, (text) => /^database:/m.test(text)],
  [/^(services|solutions)\/.*\.ya?ml$/, (text) => /^ +kind: test-days/m.test(text)],
];

/** One message that names the command, in place of a mistake in every file. */
export function refuseOldFormat(root: string): void {
  const folder = path.join(root, "src/content");
  const old = readdirSync(folder, { recursive: true, encoding: "utf8" }).find((name) =>
    signs.some(([pattern, isOld]) => pattern.test(name) && isOld(readFileSync(path.join(folder, name), "utf8"))),
  );
  if (old)
    throw new CommandError(`src/content/${old} is in an earlier format. Run npm run upgrade, which rewrites it.`);
}
