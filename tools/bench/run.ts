import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Content } from "../../src/schema/resolved";
import { routesOf } from "../../src/site/routes";
import { CommandError, runCommand, runTool } from "../command";
import { inSite } from "../paths";
import { oneOfEachKind, reportLighthouse } from "./lighthouse";
import { timeServer } from "./server-timings";

const lastRelease = "32f5627";

const usage = `Usage: npm run bench -- [--against commit] [--only server|browser] [path …]

The server is compared with the commit, or else with ${lastRelease}.
Lighthouse audits the paths, or else one page of each kind.`;

await runCommand(async () => {
  const { values, positionals: paths } = parseArgs({
    options: { against: { type: "string", default: lastRelease }, only: { type: "string" }, help: { type: "boolean" } },
    allowPositionals: true,
  });
  const { against, only, help } = values;
  if (help) return console.log(usage);
  if (only !== undefined && only !== "server" && only !== "browser")
    throw new CommandError("--only takes server or browser.");

  runTool("tsx", ["tools/build.ts"]);
  const routes = routesOf<Content>(JSON.parse(readFileSync(inSite(".generated/content.en.bin"), "utf8")));
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}. Figures are medians.`);
  if (only !== "browser") await timeServer(against, routes.find(({ kind }) => kind === "article")?.path ?? "/");
  if (only !== "server") await reportLighthouse(paths.length > 0 ? paths : oneOfEachKind(routes));
});
