import { unstable_readConfig } from "wrangler";
import { CommandError } from "../command";
import { describeProblem } from "../content/problems";
import { readSources } from "../content/read";
import { inProject } from "../paths";
import { launchProblems } from "./launch-problems";
import { lawWarnings } from "./law-warnings";

export async function checkLaunch(): Promise<void> {
  const { vars } = unstable_readConfig({ config: inProject("wrangler.toml") });
  const sources = await readSources();
  for (const warning of lawWarnings(sources, new Date())) console.log(`Warning: ${describeProblem(warning)}`);
  const problems = launchProblems(sources, vars);
  for (const problem of problems) console.log(describeProblem(problem));
  if (problems.length > 0)
    throw new CommandError(
      `Not ready to launch: ${problems.length} to settle (see docs/content.md). Until then, deploy with --preview.`,
    );
  console.log("Ready to launch: no placeholder, no claim without evidence, and mail has a recipient.");
}
