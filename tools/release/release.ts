import { CommandError } from "../command";
import { environmentOf, type Release, refusalsOf, type Target } from "./target";

/** All that a release does to the world. A test passes its own, so no test can deploy. */
interface Effects {
  readTarget: (environment: string, config?: string) => Target;
  checkLaunch: () => Promise<void>;
  checkLogin: () => Promise<void>;
  checkSource: () => void;
  run: (step: string, program: string, args: string[], env: Record<string, string>) => void;
}

export const builtConfig = "dist/worker/wrangler.json";

/** Nothing is migrated or deployed until every check has passed. */
export async function release(options: Release, effects: Effects): Promise<void> {
  const { preview, dryRun } = options;
  const environment = environmentOf(preview);
  if (!preview) await effects.checkLaunch();
  const target = effects.readTarget(environment);
  const refusals = refusalsOf(options, target, effects.readTarget(""));
  if (refusals.length > 0) throw new CommandError([...refusals, "See docs/deploy.md."].join("\n"));
  if (!dryRun) await effects.checkLogin();

  // With Vite, the environment is chosen when building, and the build writes a config that holds only that one.
  const env = { CLOUDFLARE_ENV: environment };
  effects.run("Build", "tsx", ["tools/build.ts"], env);
  effects.checkSource();
  const built = effects.readTarget("", builtConfig);
  if (built.worker !== target.worker || built.databaseId !== target.databaseId)
    throw new CommandError(
      `The build is for ${built.worker}, not ${target.worker}. Is CLOUDFLARE_ENV set in a .env file?`,
    );

  const migrate = ["d1", "migrations", "apply", "DB", "--remote", "--config", "wrangler.toml", `--env=${environment}`];
  if (!dryRun) effects.run("Remote migrations", "wrangler", migrate, { ...env, CI: "true" });
  effects.run(
    `Deploy ${target.worker}${dryRun ? " (dry run)" : ""}`,
    "wrangler",
    ["deploy", "--config", builtConfig, ...(dryRun ? ["--dry-run"] : [])],
    // Lets the deploy past guard.mjs.
    { CLOUDFLARE_ENV: "", RELEASE_IS_CHECKED: "yes" },
  );
}
