import { Command, Option } from "commander";
import { CommandError, refuseSwallowedFlags, runSubcommand, runTool, step } from "../command";
import { checkGenerated } from "../generate/check";
import { historyOf, refuseOutsideEu, secretNames, workersSubdomain } from "./account";
import { type AccountApi, openAccount } from "./cloudflare-api";
import { checkLaunch, readOrigin } from "./launch";
import { checkLiveSite } from "./live-site";
import { checkedTarget, editConfig, readTarget, type Target } from "./target";
import { labelOfBuild, messageOf, reasonToSkip, versionOf } from "./version";

interface DeployOptions {
  preview?: boolean;
  dryRun?: boolean;
  ifChanged?: boolean;
  attachDomain?: boolean;
}

const builtConfig = "dist/worker/wrangler.json";

/** Lets wrangler past guard.mjs. The built config has no environments. */
export function runWranglerOnBuild(args: string[], env: Record<string, string> = {}): void {
  runTool("wrangler", [...args, "--config", builtConfig], { ...env, CLOUDFLARE_ENV: "", RELEASE_IS_CHECKED: "yes" });
}

export function buildFor(target: Target): void {
  step("Build");
  // With Vite, the environment is chosen when building, and the build writes a config that holds only that one.
  runSubcommand(["build"], { CLOUDFLARE_ENV: target.environment });
  const built = readTarget("", builtConfig);
  if (built.worker !== target.worker || built.databaseId !== target.databaseId)
    throw new CommandError(
      `The build is for ${built.worker}, not ${target.worker}. Is CLOUDFLARE_ENV set in a .env file?`,
    );
}

/** Logs in, and refuses an account that is not ready for the target. */
export async function checkedAccount(target: Target): Promise<{ api: AccountApi; workersDevHost: string }> {
  const api = await openAccount(target.accountId);
  const subdomain = await workersSubdomain(api);
  await refuseOutsideEu(api, target.databaseId ?? "");
  return { api, workersDevHost: `${target.worker}.${subdomain}.workers.dev` };
}

/** A route stands in front of the old site's DNS record, where a custom domain would need that record deleted first. */
async function attachDomain(worker: string, version: string): Promise<void> {
  const origin = await readOrigin();
  const route = `${new URL(origin).host}/*`;
  step(`Attach ${route}`);
  runWranglerOnBuild(["triggers", "deploy", "--route", route]);
  editConfig((config) => Object.assign(config, { routes: [route] }));
  console.log("wrangler.toml now has the route. Commit it.");
  const wayBack = `To go back to the old site, delete the route under Workers & Pages > ${worker} > Settings, and in wrangler.toml.`;
  await checkLiveSite(origin, version, wayBack);
}

/** Nothing is migrated or deployed until every check has passed, and the domain is attached only to a healthy Worker. */
export async function deployWith(options: DeployOptions): Promise<void> {
  const target = checkedTarget(options);
  const account = options.dryRun ? undefined : await checkedAccount(target);
  if (!options.preview) await checkLaunch(account ? await secretNames(account.api, target.worker) : []);

  buildFor(target);
  const label = labelOfBuild();
  const reason = account && options.ifChanged && reasonToSkip(label, await historyOf(account.api, target.worker));
  if (reason) return console.log(`Nothing to deploy. ${reason}`);
  // The other generated files are types and documents, which no deploy needs.
  checkGenerated(["migrations/"]);

  const upload = ["deploy", "--tag", label.commit, "--message", messageOf(label)];
  if (!account) return runWranglerOnBuild([...upload, "--dry-run"]);
  step(`Migrate ${target.databaseName}`);
  runWranglerOnBuild(["d1", "migrations", "apply", "DB", "--remote"], { CI: "true" });
  step(`Deploy ${target.worker}`);
  runWranglerOnBuild(upload);

  const version = versionOf(label, await historyOf(account.api, target.worker));
  // Wrangler also succeeds when one of its questions is answered with no.
  if (!version) throw new CommandError("Nothing was deployed.");
  const origin = target.isOnDomain ? await readOrigin() : `https://${account.workersDevHost}`;
  await checkLiveSite(
    origin,
    version,
    `To go back to the version before: npx wrangler rollback --name ${target.worker}`,
  );
  if (options.attachDomain && !target.isOnDomain) await attachDomain(target.worker, version);
}

export async function deploy(args: string[]): Promise<void> {
  const attach = new Option("--attach-domain", "once it is healthy on workers.dev, serve it on the firm's domain");
  const program = new Command("npm run deploy --")
    .description(
      "Checks, builds, applies the remote migrations, deploys, and looks at the live site. See docs/deploy.md.",
    )
    .option("--preview", "deploy a second Worker with its own database, on workers.dev only, even with placeholders")
    .option("--dry-run", "do all that needs no account, and send nothing")
    .option("--if-changed", "do nothing if this build has been deployed, or this commit rolled back")
    .addOption(attach.conflicts(["preview", "ifChanged"]))
    .parse(args, { from: "user" });
  refuseSwallowedFlags(
    "deploy",
    program.options.map((option) => option.name()),
  );
  await deployWith(program.opts());
}
