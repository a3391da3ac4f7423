import { CommandError } from "../command";
import { historyOf, secretNames, workersSubdomain } from "./account";
import type { AccountApi } from "./cloudflare-api";
import { environmentOf, type Release, refusalsOf, type Target } from "./target";
import { type Label, messageOf, reasonToSkip } from "./version";

/** A release's side effects. A test passes its own, so no test can deploy. */
export interface Effects {
  readTarget: (environment: string, config?: string) => Target;
  /** `secrets` are the names of those that the deployed Worker has. */
  checkLaunch: (secrets: string[]) => Promise<void>;
  openAccount: (accountId: string | undefined) => Promise<AccountApi>;
  checkSource: () => void;
  labelOfBuild: () => Label;
  run: (step: string, program: string, args: string[], env: Record<string, string>) => void;
}

export const builtConfig = "dist/worker/wrangler.json";

/** Lets wrangler past guard.mjs. The built config has no environments. */
export const checkedEnv = { CLOUDFLARE_ENV: "", RELEASE_IS_CHECKED: "yes" };

export function checkedTarget(options: Release, { readTarget }: Effects): Target {
  const target = readTarget(environmentOf(options.preview));
  const refusals = refusalsOf(options, target, readTarget(""));
  if (refusals.length > 0) throw new CommandError([...refusals, "See docs/deploy.md."].join("\n"));
  return target;
}

export function build({ preview }: Release, target: Target, effects: Effects): void {
  // With Vite, the environment is chosen when building, and the build writes a config that holds only that one.
  effects.run("Build", "tsx", ["tools/cli.ts", "build"], { CLOUDFLARE_ENV: environmentOf(preview) });
  const built = effects.readTarget("", builtConfig);
  if (built.worker !== target.worker || built.databaseId !== target.databaseId)
    throw new CommandError(
      `The build is for ${built.worker}, not ${target.worker}. Is CLOUDFLARE_ENV set in a .env file?`,
    );
}

/** Nothing is migrated or deployed until every check has passed. */
export async function release(options: Release, effects: Effects): Promise<void> {
  const { preview, dryRun, ifChanged } = options;
  const target = checkedTarget(options, effects);
  const api = dryRun ? undefined : await effects.openAccount(target.accountId);
  if (api) await workersSubdomain(api);
  if (!preview) await effects.checkLaunch(api ? await secretNames(api, target.worker) : []);

  build(options, target, effects);
  const label = effects.labelOfBuild();
  const reason = api && ifChanged && reasonToSkip(label, await historyOf(api, target.worker));
  if (reason) return console.log(`Nothing to deploy. ${reason}`);
  effects.checkSource();

  const migrate = ["d1", "migrations", "apply", "DB", "--remote", "--config", builtConfig];
  if (!dryRun) effects.run(`Migrate ${target.databaseName}`, "wrangler", migrate, { ...checkedEnv, CI: "true" });
  const deploy = ["deploy", "--config", builtConfig, "--tag", label.commit, "--message", messageOf(label)];
  if (dryRun) deploy.push("--dry-run");
  effects.run(`Deploy ${target.worker}${dryRun ? " (dry run)" : ""}`, "wrangler", deploy, checkedEnv);
}
