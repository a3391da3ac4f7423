import { unstable_readConfig } from "wrangler";
import { CommandError } from "../command";
import { listProblems, printWarnings } from "../content/problems";
import { readSources } from "../content/read";
import { readDevVars } from "../local/dev-vars";
import { inProject, inSite } from "../paths";
import { launchProblems } from "./launch-problems";
import { lawWarnings } from "./law-warnings";
import { unnamedRecipients } from "./recipients";

export async function readOrigin(): Promise<string> {
  const company = (await readSources()).find(({ group }) => group === "company");
  return String(company?.value.origin);
}

/** `secrets` are the deployed Worker's. Those in `.dev.vars` count too, since the firm is likely to deploy what it tries. */
export async function checkLaunch(secrets: string[] = []): Promise<void> {
  const { vars } = unstable_readConfig({ config: inProject("wrangler.toml") });
  const sources = await readSources();
  printWarnings(lawWarnings(sources, new Date()));
  const filledIn = Object.entries({ ...vars, ...readDevVars(inSite()) }).flatMap(([name, value]) =>
    value ? name : [],
  );
  const problems = [...launchProblems(sources, vars), ...unnamedRecipients(sources, [...filledIn, ...secrets])];
  if (problems.length === 0)
    return console.log("Ready to launch: no placeholder, no claim without evidence, and mail has a recipient.");
  console.log(listProblems(problems));
  throw new CommandError(
    `Not ready to launch: ${problems.length} to settle (see docs/your-firm.md). Until then, deploy with --preview.`,
  );
}
