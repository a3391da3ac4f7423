import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Command, Option } from "commander";
import { routesOf } from "../../src/site/routes";
import { CommandError, runSubcommand } from "../../tools/command";
import { inSite } from "../../tools/paths";
import { scratchProject } from "../tools/scratch-project";
import { timeCommands } from "./command-timings";
import { oneOfEachKind, reportLighthouse } from "./lighthouse";
import { timeServer } from "./server-timings";
import { addArticles, buildCommit, manyArticles, type Sites } from "./sites";

/** In copies of the project, as the measuring edits content and starts servers. */
async function withSites(commit: string, measure: (sites: Sites) => Promise<void>): Promise<void> {
  const [now, large] = [scratchProject("."), scratchProject(".")];
  try {
    addArticles(large.path(), manyArticles);
    for (const project of [now, large]) {
      const { status, output } = project.run("tools/cli.ts", {}, ["build"]);
      if (status !== 0) throw new CommandError(output);
    }
    await measure({ now: now.path(), large: large.path(), before: buildCommit(commit) });
  } finally {
    for (const project of [now, large]) project.remove();
  }
}

export async function bench(args: string[]): Promise<void> {
  const parts = ["server", "commands", "browser"];
  const program = new Command("npm run bench --")
    .argument("[paths...]", "for Lighthouse to audit; by default one page of each kind")
    .option("--against <commit>", "to compare the server and the commands with", "91fcb1b")
    .addOption(new Option("--only <part>", "measure one part").choices(parts))
    .addOption(new Option("--skip <part>", "leave one part out").choices(parts))
    .parse(args, { from: "user" });
  const [{ against, only, skip }, paths] = [program.opts(), program.args];
  const measures = (part: string): boolean => (only ?? part) === part && skip !== part;

  runSubcommand(["build"]);
  const routes = routesOf(JSON.parse(readFileSync(inSite(".generated/content.en.bin"), "utf8")));
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}. Medians, against ${against}.`);
  if (measures("server") || measures("commands"))
    await withSites(against, async (sites) => {
      if (measures("server")) await timeServer(sites, routes.find(({ kind }) => kind === "article")?.path ?? "/");
      if (measures("commands")) await timeCommands(sites);
    });
  if (measures("browser")) await reportLighthouse(paths.length > 0 ? paths : oneOfEachKind(routes));
}
