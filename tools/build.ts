import { chmodSync, rmSync } from "node:fs";
import { CommandError, runTool } from "./command";
import { buildContent } from "./content/build";
import { inSite } from "./paths";

export async function build(): Promise<void> {
  // These two go on to read the project's own `dist`, which a build of another site would leave stale.
  if (process.env.VARDE_SITE && ["prepare", "deploy"].includes(process.env.npm_lifecycle_event ?? ""))
    throw new CommandError("VARDE_SITE is set. Only the project's own site is packed or deployed, so unset it.");
  // To standard error, because `npm pack` prints its result on standard output.
  console.error("Building…");
  await buildContent("ignore");
  runTool("vite", ["build", "--logLevel", "warn"], { NODE_ENV: "production", WRANGLER_LOG: "warn" });
  // The plugin copies the local secrets next to the Worker, from where they could be packed.
  rmSync(inSite("dist/worker/.dev.vars"), { force: true });
  chmodSync(inSite("dist/cli/varde.js"), 0o755);
}
