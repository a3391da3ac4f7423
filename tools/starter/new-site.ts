import { spawnSync } from "node:child_process";
import confirm from "@inquirer/confirm";
import input from "@inquirer/input";
import { CommandError } from "../command";
import { type Details, questions, readAnswer } from "./details";
import { hasGuidance, writeSite } from "./write-site";

export interface SiteOptions extends Partial<Details> {
  yes?: boolean;
  guides?: boolean;
}

/** Git is the only way back to what this command deletes. */
function refuseUncommitted(root: string): void {
  const { status, stdout } = spawnSync("git", ["status", "--short", "-unormal"], { cwd: root, encoding: "utf8" });
  if (status !== 0)
    throw new CommandError(
      'This replaces all of src/content, so git must have it first: git init && git add -A && git commit -m "Start"',
    );
  if (stdout !== "")
    throw new CommandError(`This replaces all of src/content. Commit or discard these changes first:\n${stdout}`);
}

/** Every mistake in the flags is named before anything is asked. */
async function askDetails(options: SiteOptions): Promise<Details> {
  const details: Partial<Details> = {};
  const all = Object.entries(questions) as [keyof Details, { ask: string; usual?: string }][];
  const mistakes = all.flatMap(([name, { usual }]) => {
    const typed = options[name] ?? (options.yes ? usual : undefined);
    if (typed === undefined) return options.yes ? `--${name} is missing` : [];
    const { value, mistake } = readAnswer(name, typed);
    details[name] = value;
    return mistake ? `--${name} ${mistake}` : [];
  });
  if (!options.yes && !process.stdin.isTTY) mistakes.push("A script must give every detail as a flag, and --yes.");
  if (mistakes.length > 0) throw new CommandError([...mistakes, "Nothing was changed."].join("\n"));

  for (const [name, { ask, usual }] of all) {
    const validate = (typed: string): string | true => readAnswer(name, typed).mistake ?? true;
    details[name] ??= readAnswer(name, await input({ message: ask, default: usual, validate })).value;
  }
  return details as Details;
}

const nextSteps = `src/content now holds the firm's own site. Next:
  npm run dev                       shows it
  npm run check:launch              lists what is left to fill in
  npm run new -- service "Title"    adds a service
Save the logo as src/content/logo.svg, and set the colours in src/content/brand.yaml.`;

export async function newSite(root: string, options: SiteOptions): Promise<void> {
  refuseUncommitted(root);
  const details = await askDetails(options);
  const agrees = async (message: string, usual: boolean): Promise<boolean> =>
    options.yes || confirm({ message, default: usual });
  const keepsGuidance =
    options.guides !== false &&
    hasGuidance(root) &&
    (await agrees("Keep the guides, the reporting clock and the NIS2 check? They fit any firm.", true));
  if (!(await agrees(`Replace all else in src/content with a site for ${details.name}?`, false)))
    throw new CommandError("Nothing was changed.");
  await writeSite(root, details, keepsGuidance);
  console.log(nextSteps);
}
