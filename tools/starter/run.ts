import { Command } from "commander";
import { refuseSwallowedFlags } from "../command";
import { inSite } from "../paths";
import { questions } from "./details";
import { createEntry, entryFolders } from "./new-entry";
import { newSite, type SiteOptions } from "./new-site";

const program = new Command("npm run new --").showHelpAfterError();

const site = program.command("site").description("replace the sample with a small site of your own");
for (const [name, { ask }] of Object.entries(questions)) site.option(`--${name} <text>`, ask);
site
  .option("--no-guides", "Leave out the guides, the reporting clock and the NIS2 check")
  .option("--yes", "Ask nothing")
  .action((options: SiteOptions) => newSite(inSite(), options));

for (const [kind, folder] of Object.entries(entryFolders)) {
  program
    .command(`${kind} <title...>`)
    .description(`write a draft in src/content/${folder}`)
    .action((words: string[]) => {
      for (const file of createEntry(inSite(), kind, words.join(" ").replace(/\s+/g, " ").trim()))
        console.log(`Wrote ${file}`);
      console.log('Replace each TODO, see it with npm run dev, and delete the line "draft: true" to publish.');
    });
}

export async function createNew(args: string[]): Promise<void> {
  refuseSwallowedFlags("new", ["name", "city", "phone", "domain", "languages"]);
  const [kind, ...rest] = args;
  await program.parseAsync(kind ? [kind.toLowerCase(), ...rest] : [], { from: "user" });
}
