import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { CommandError } from "../command";
import { type Details, questions, readAnswer } from "./details";
import { hasGuidance, writeSite } from "./write-site";

export interface SiteOptions extends Partial<Details> {
  yes?: boolean;
  guides?: boolean;
}

/** Asks a question, and gives the answer. */
type Ask = (question: string) => Promise<string>;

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

async function askDetails(options: SiteOptions, ask: Ask): Promise<Details> {
  const names = Object.keys(questions) as (keyof Details)[];
  const details: Partial<Details> = {};
  const mistakes: string[] = [];
  for (const name of names) {
    const typed = options[name];
    const answer = typed === undefined ? { mistake: "is missing" } : readAnswer(name, typed);
    if ("value" in answer) details[name] = answer.value;
    else if (typed !== undefined || options.yes) mistakes.push(`--${name} ${answer.mistake}`);
  }
  if (mistakes.length > 0) throw new CommandError([...mistakes, "Nothing was changed."].join("\n"));

  for (const name of names) {
    while (!details[name]) {
      const answer = readAnswer(name, await ask(`${questions[name].ask}:`));
      if ("value" in answer) details[name] = answer.value;
      else console.error(`That ${answer.mistake}.`);
    }
  }
  return details as Details;
}

async function askYesOrNo(question: string, ask: Ask): Promise<boolean> {
  const answer = (await ask(`${question} (y/n)`)).trim();
  if (/^(y|yes|j|ja)$/i.test(answer)) return true;
  return /^(n|no|nei)$/i.test(answer) ? false : askYesOrNo(question, ask);
}

const nextSteps = `src/content now holds the firm's own site. Next:
  npm run dev                       shows it
  npm run check:launch              lists what is left to fill in
  npm run new -- service "Title"    adds a service
Save the logo as src/content/logo.svg, and set the colours in src/content/brand.yaml.`;

export async function newSite(root: string, options: SiteOptions, input: NodeJS.ReadableStream): Promise<void> {
  refuseUncommitted(root);
  const reader = createInterface({ input });
  const lines = reader[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    process.stderr.write(`${question} `);
    const { done, value } = await lines.next();
    if (done) throw new CommandError("\nNothing was changed. A script must give every detail as a flag, and --yes.");
    return value;
  }
  const agrees = async (question: string): Promise<boolean> => options.yes || askYesOrNo(question, ask);

  try {
    const details = await askDetails(options, ask);
    const keepsGuidance =
      options.guides !== false &&
      hasGuidance(root) &&
      (await agrees("Keep the guides, the reporting clock and the NIS2 check? They fit any firm."));
    if (!(await agrees(`Replace all else in src/content with a site for ${details.name}?`)))
      throw new CommandError("Nothing was changed.");
    await writeSite(root, details, keepsGuidance);
  } finally {
    reader.close();
  }
  console.log(nextSteps);
}
