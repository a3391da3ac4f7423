import { Command } from "commander";
import { refuseSwallowedFlags } from "../command";
import { realEffects } from "./effects";
import { release } from "./release";
import type { Release } from "./target";

export async function deploy(args: string[]): Promise<void> {
  const program = new Command("npm run deploy --")
    .description("Checks, builds, applies the remote migrations, then deploys. See docs/deploy.md.")
    .option("--preview", "deploy a second Worker with its own database, on workers.dev only, even with placeholders")
    .option("--dry-run", "do all that needs no account, and send nothing")
    .option("--if-changed", "do nothing if this build has been deployed, or this commit rolled back")
    .parse(args, { from: "user" });
  const flags = program.options.map((option) => option.name());
  refuseSwallowedFlags("deploy", flags);
  await release({ ...program.opts<Release>(), forcedName: process.env.WRANGLER_CI_OVERRIDE_NAME }, realEffects);
}
