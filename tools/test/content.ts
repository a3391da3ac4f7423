// The content's checks that need no build. A process of its own, as the dictionaries hold much memory.
import { runCommand } from "../command";
import { printWarnings } from "../content/problems";
import { readSources } from "../content/read";
import { spellingWarnings } from "../content/spelling";
import { inSite } from "../paths";
import { checkClaims } from "./claims";

await runCommand(async () => {
  const sources = await readSources();
  printWarnings(await spellingWarnings(sources, inSite()));
  console.log(checkClaims(sources));
});
