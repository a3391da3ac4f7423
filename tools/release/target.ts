import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse, patch } from "@decimalturn/toml-patch";
import { unstable_readConfig } from "wrangler";
import { CommandError } from "../command";
import { inProject } from "../paths";

/** Wrangler's name for it. The empty one is production, and also overrides a `CLOUDFLARE_ENV` in the shell. */
type Environment = "" | "preview";

/** What a deploy would replace or write to. */
export interface Target {
  environment: Environment;
  accountId: string | undefined;
  worker: string;
  databaseName: string | undefined;
  databaseId: string | undefined;
  /** Whether it is meant to be reached on the firm's domain, and not on workers.dev alone. */
  isOnDomain: boolean;
  vars: Record<string, unknown>;
}

export function readTarget(environment: Environment, file: string = "wrangler.toml"): Target {
  const config = unstable_readConfig({ config: path.resolve(inProject(), file), env: environment });
  const hasRoutes = !!config.route || !!config.routes?.length;
  return {
    environment,
    accountId: config.account_id,
    worker: config.name ?? "",
    databaseName: config.d1_databases[0]?.database_name,
    databaseId: config.d1_databases[0]?.database_id,
    isOnDomain: hasRoutes || config.workers_dev === false,
    vars: config.vars,
  };
}

/** Changes values in wrangler.toml, and keeps its comments. Wrangler's own writer refuses a file that has any. */
export function editConfig(change: (config: ReturnType<typeof parse>) => void): void {
  const text = readFileSync(inProject("wrangler.toml"), "utf8");
  const config = parse(text);
  change(config);
  writeFileSync(inProject("wrangler.toml"), patch(text, config));
}

const settings: Record<string, [shape: RegExp, expected: string]> = {
  MAIL_RECEIPTS: [/^(on|off)?$/i, '"on" or "off"'],
  ALERT_WEBHOOK_FORMAT: [/^(slack|teams)?$/i, '"slack" or "teams"'],
  SITE_ORIGIN: [/^(https:\/\/[^/\s]+\/?)?$/, 'empty, or such as "https://example.no"'],
};

interface Intent {
  dryRun?: boolean | undefined;
  /** The name that Workers Builds gives to whatever it deploys. */
  forcedName?: string | undefined;
}

function previewRefusals(preview: Target, production: Target): (string | false)[] {
  const sharesDatabase =
    preview.databaseName === production.databaseName ||
    (!!preview.databaseId && preview.databaseId === production.databaseId);
  return [
    preview.worker === production.worker && "[env.preview] has production's name, and would replace it.",
    sharesDatabase && "[env.preview] names production's database. Give it one of its own.",
    preview.isOnDomain && "[env.preview] could take production's routes. Set routes = [] and workers_dev = true in it.",
    preview.vars.IS_PREVIEW !== true &&
      "[env.preview.vars] needs IS_PREVIEW = true, or its form passes for the real one.",
  ];
}

/** Why the target must not be deployed. */
export function refusalsOf(target: Target, production: Target, { dryRun, forcedName }: Intent): string[] {
  const { environment, worker, databaseName, databaseId, vars } = target;
  return [
    ...(environment === "preview" ? previewRefusals(target, production) : []),
    !environment && "IS_PREVIEW" in vars && "[vars] has IS_PREVIEW, which would delete real enquiries. Remove it.",
    !!forcedName &&
      forcedName !== worker &&
      `Workers Builds would deploy ${worker} over ${forcedName}. Connect each Worker to a build of its own.`,
    // Wrangler would otherwise make one itself, outside the EU, and that cannot be changed afterwards.
    !dryRun && !databaseId && `wrangler.toml has no database_id for ${databaseName}. Run npm run setup first.`,
    ...Object.entries(settings).map(
      ([name, [shape, expected]]) =>
        !shape.test(String(vars[name] ?? "").trim()) && `${name} in wrangler.toml must be ${expected}.`,
    ),
  ].filter((refusal) => refusal !== false);
}

export function checkedTarget({ preview, dryRun }: { preview?: boolean; dryRun?: boolean }): Target {
  const target = readTarget(preview ? "preview" : "");
  const refusals = refusalsOf(target, readTarget(""), { dryRun, forcedName: process.env.WRANGLER_CI_OVERRIDE_NAME });
  if (refusals.length > 0) throw new CommandError([...refusals, "See docs/deploy.md."].join("\n"));
  return target;
}
