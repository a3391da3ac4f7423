#!/usr/bin/env node
// The installed package's command. The build bundles it into dist/cli.
import "./node-version.mjs";
import { CommandError, runCommand } from "./command";

const help = `Usage: varde [command]

  (no command)   Serve the site on 127.0.0.1, on the port in PORT or 8787.
                 Its data stays in this folder: .wrangler/ and .dev.vars.
  enquiries …    Read, mark, export, count, erase and back up enquiries: see "varde enquiries --help".
  --help         Show this text.`;

await runCommand(async () => {
  const [command, ...args] = process.argv.slice(2);
  if (command === "--help" || command === "-h" || command === "help") return console.log(help);
  if (command === "enquiries") return (await import("./enquiries/cli")).enquiries(args);
  if (command !== undefined) throw new CommandError(`There is no command "${command}". See --help.`);
  const port = await (await import("./local/port")).portToServe();
  await (await import("./local/serve")).serve(port, ["npx varde enquiries list --local"]);
});
