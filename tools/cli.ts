// The project's commands, each under the name of its npm script. Each is imported only when it is run, to start quickly.
import { Command } from "commander";
import { runCommand, runSubcommand, runTool } from "./command";

const program = new Command("npm run").usage("<command> [-- <arguments>]").enablePositionalOptions();

function command(name: string, summary: string, run: () => Promise<void> | void): void {
  program.command(name).description(summary).action(run);
}

/** The command reads its own arguments, and has its own `--help`. */
function commandWithArguments(name: string, summary: string, run: (args: string[]) => Promise<void>): void {
  const added = program.command(name).description(summary).argument("[arguments...]").action(run);
  added.helpOption(false).allowUnknownOption().passThroughOptions();
}

async function start(): Promise<void> {
  const port = await (await import("./local/port")).portToServe();
  runSubcommand(["build"]);
  const { serve } = await import("./local/serve");
  await serve(port, [
    'npx wrangler d1 execute DB --local --command "SELECT * FROM inbox"',
    "npm run enquiries -- list --local",
  ]);
}

program.commandsGroup("Your site:");
command("start", "build the site, and serve it as it would be deployed", start);
command("dev", "serve it with drafts, and show each change as it is saved", async () =>
  (await import("./dev/run")).dev(),
);
commandWithArguments("new", "start a site of your own, or a draft", async (args) =>
  (await import("./starter/run")).createNew(args),
);
command("check:content", "list the mistakes in src/content", async () =>
  (await import("./content/check")).checkContent(),
);
command("check:launch", "list what must be settled before a deploy", async () =>
  (await import("./release/launch")).checkLaunch(),
);
commandWithArguments("setup", "prepare your Cloudflare account, and list the steps that remain", async (args) =>
  (await import("./release/setup")).setup(args),
);
program
  .command("github <job...>", { hidden: true })
  .action(async (args) => (await import("./release/github")).github(args));
commandWithArguments("deploy", "check, build, migrate, deploy, and look at the live site", async (args) =>
  (await import("./release/deploy")).deploy(args),
);
commandWithArguments("enquiries", "read, mark, export, count, erase and back up enquiries", async (args) =>
  (await import("./enquiries/cli")).enquiries(args),
);
commandWithArguments("upgrade", "merge a new release, and rewrite the content in its format", async (args) =>
  (await import("./upgrade/run")).upgrade(args),
);

program.commandsGroup("The code:");
command("build", "build the site into dist", async () => (await import("./build")).build());
commandWithArguments("generate", "write migrations, and the types of strings and bindings", async (args) =>
  (await import("./generate/run")).generate(args),
);
command("generate:bindings", "write the types of bindings alone", async () =>
  (await import("./generate/run")).generateBindings(),
);
program
  .command("check:generated", { hidden: true })
  .action(async () => (await import("./generate/check")).checkGenerated());
commandWithArguments("format", "apply the linter's fixes", async (args) =>
  runTool("biome", ["check", "--write", ...args]),
);

program.commandsGroup("Tests and measurements:");
const tests = (): Promise<typeof import("../test/run")> => import("../test/run");
command("test", "check and test the code and the content", async () => (await tests()).testAll());
command("test:content", "test what must hold for any content", async () => (await tests()).testContent());
command("test:worker", "test the Worker in workerd", async () => (await tests()).testWorker());
command("test:package", "test packing, installing and a new firm's site", async () => (await tests()).testPackage());
command("test:browsers", "test in Firefox and WebKit", async () => (await tests()).testBrowsers());
commandWithArguments("bench", "time the server, the commands and the pages", async (args) =>
  (await import("../test/bench/run")).bench(args),
);
commandWithArguments("search:score", "score the search on known queries", async (args) =>
  (await import("../test/search/score")).scoreSearch(args),
);
command("drill", "kill the server amid 2,000 enquiries, and count what was lost", async () =>
  (await import("../test/drill")).drill(),
);

await runCommand(async () => void (await program.helpCommand(false).parseAsync()));
