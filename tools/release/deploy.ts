import { parseArgs } from "node:util";
import { refuseSwallowedFlags, runCommand, runTool } from "../command";
import { runStaticChecks, step } from "../test/static-checks";
import { openAccount } from "./cloudflare-api";
import { checkLaunch } from "./launch";
import { release } from "./release";
import { readTarget } from "./target";

const help = `Usage: npm run deploy -- [--preview] [--dry-run]

Checks, builds, applies the remote migrations, then deploys. See docs/deploy.md.

  --preview   Deploy a second Worker with its own database, on workers.dev only, even with placeholders
              and claims without evidence
  --dry-run   Do all that needs no account, and send nothing`;

async function checkLogin(): Promise<void> {
  await openAccount(readTarget("").accountId);
}

await runCommand(async () => {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({ options: { preview: flag, "dry-run": flag, help: flag } });
  if (values.help) return console.log(help);
  refuseSwallowedFlags("deploy", ["preview", "dry-run"]);

  await release(
    { preview: values.preview, dryRun: values["dry-run"], forcedName: process.env.WRANGLER_CI_OVERRIDE_NAME },
    {
      readTarget,
      checkLaunch,
      checkLogin,
      checkSource: runStaticChecks,
      run(name, program, args, env) {
        step(name);
        runTool(program, args, env);
      },
    },
  );
});
