import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { routesOf } from "../../src/site/routes";
import { CommandError, runCommand, runTool } from "../command";
import { inProject } from "../paths";
import { measureInBrowser } from "./browser-figures";
import { oneOfEachKind } from "./lighthouse";
import { timeServer } from "./server-timings";

const usage = `Usage: npm run bench -- [--only server|browser] [path …]

Lighthouse audits the paths, or else one page of each kind.`;

await runCommand(async () => {
  const { values, positionals: paths } = parseArgs({
    options: { only: { type: "string" }, help: { type: "boolean" } },
    allowPositionals: true,
  });
  const { only, help } = values;
  if (help) return console.log(usage);
  if (only !== undefined && only !== "server" && only !== "browser")
    throw new CommandError("--only takes server or browser.");

  runTool("tsx", ["tools/build.ts"]);
  const routes = routesOf(JSON.parse(readFileSync(inProject(".generated/content.en.bin"), "utf8")));
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}. Figures are medians, with their range.`,
  );
  if (only !== "browser") await timeServer();
  if (only !== "server") await measureInBrowser(paths.length > 0 ? paths : oneOfEachKind(routes));
});
