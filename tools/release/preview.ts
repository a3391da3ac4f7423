// Run by .github/workflows/preview.yml, with a pull request's number and the folder that holds its build.
import { appendFileSync } from "node:fs";
import { CommandError, runCommand } from "../command";
import { realEffects } from "./effects";
import { uploadPullRequest } from "./pull-request";
import { readTarget } from "./target";

await runCommand(async () => {
  const [number = "", folder] = process.argv.slice(2);
  const output = process.env.GITHUB_OUTPUT;
  if (!/^\d+$/.test(number) || !folder || !output) throw new CommandError("Only the Preview workflow runs this.");
  if (!readTarget("preview").databaseId) return console.log("No preview: [env.preview] has no database_id yet.");
  appendFileSync(output, `url=${await uploadPullRequest(Number(number), folder, realEffects)}\n`);
});
