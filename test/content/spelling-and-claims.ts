// The content's checks that need no build. A process of its own, as the dictionaries hold much memory.
import { runCommand } from "../../tools/command";
import { printWarnings } from "../../tools/content/problems";
import { readSources } from "../../tools/content/read";
import { spellingWarnings } from "../../tools/content/spelling";
import { inSite } from "../../tools/paths";
import { checkClaims } from "./claims";

await runCommand(async () => {
  const sources = await readSources();
  printWarnings(await spellingWarnings(sources, inSite()));
  console.log(checkClaims(sources));
});
