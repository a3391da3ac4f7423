import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { Command, Option } from "commander";
import type { Content } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { runSubcommand } from "../../tools/command";
import { inSite } from "../../tools/paths";
import { oneOfEachKind, reportLighthouse } from "./lighthouse";
import { timeServer } from "./server-timings";

export async function bench(args: string[]): Promise<void> {
  const program = new Command("npm run bench --")
    .argument("[paths...]", "for Lighthouse to audit; by default one page of each kind")
    .option("--against <commit>", "to compare the server with", "32f5627")
    .addOption(new Option("--only <part>", "measure one part").choices(["server", "browser"]))
    .parse(args, { from: "user" });

  const [{ against, only }, paths] = [program.opts(), program.args];
  runSubcommand(["build"]);
  const routes = routesOf<Content>(JSON.parse(readFileSync(inSite(".generated/content.en.bin"), "utf8")));
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}. Figures are medians.`);
  if (only !== "browser") await timeServer(against, routes.find(({ kind }) => kind === "article")?.path ?? "/");
  if (only !== "server") await reportLighthouse(paths.length > 0 ? paths : oneOfEachKind(routes));
}
