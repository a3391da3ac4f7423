import path from "node:path";
import { unstable_readConfig } from "wrangler";
import { inProject } from "../paths";

/** What a deploy would replace or write to. */
export interface Target {
  accountId: string | undefined;
  worker: string;
  databaseName: string | undefined;
  databaseId: string | undefined;
  hasRoutes: boolean;
  vars: Record<string, unknown>;
}

/** Wrangler's name for the environment. The empty one is production, and also overrides a `CLOUDFLARE_ENV` in the shell. */
export const environmentOf = (preview?: boolean): string => (preview ? "preview" : "");

export function readTarget(environment: string, file: string = "wrangler.toml"): Target {
  const config = path.resolve(inProject(), file);
  const { account_id, name, d1_databases, routes, route, vars } = unstable_readConfig({ config, env: environment });
  return {
    accountId: account_id,
    worker: name ?? "",
    databaseName: d1_databases[0]?.database_name,
    databaseId: d1_databases[0]?.database_id,
    hasRoutes: !!route || !!routes?.length,
    vars,
  };
}

const settings: Record<string, [shape: RegExp, expected: string]> = {
  MAIL_RECEIPTS: [/^(on|off)?$/i, '"on" or "off"'],
  ALERT_WEBHOOK_FORMAT: [/^(slack|teams)?$/i, '"slack" or "teams"'],
  SITE_ORIGIN: [/^(https:\/\/[^/\s]+\/?)?$/, 'empty, or such as "https://example.no"'],
};

export interface Release {
  preview?: boolean;
  dryRun?: boolean;
  ifChanged?: boolean;
  /** The name that Workers Builds gives to whatever it deploys. */
  forcedName?: string | undefined;
}

/** Why this release must not go ahead. */
export function refusalsOf({ preview, dryRun, forcedName }: Release, target: Target, production: Target): string[] {
  const { worker, databaseName, databaseId } = target;
  const sharesDatabase =
    databaseName === production.databaseName || (databaseId && databaseId === production.databaseId);
  return [
    preview && worker === production.worker && "[env.preview] has production's name, and would replace it.",
    preview && sharesDatabase && "[env.preview] names production's database. Give it one of its own.",
    preview && target.hasRoutes && "[env.preview] has routes, and could take production's. Set routes = [] in it.",
    forcedName &&
      forcedName !== worker &&
      `Workers Builds would deploy ${worker} over ${forcedName}. Connect each Worker to a build of its own.`,
    // Wrangler would otherwise make one itself, outside the EU, and that cannot be changed afterwards.
    !dryRun &&
      !databaseId &&
      `wrangler.toml has no database_id for ${databaseName}. Create it first: npx wrangler d1 create ${databaseName} --jurisdiction eu`,
    ...Object.entries(settings).map(
      ([name, [shape, expected]]) =>
        !shape.test(String(target.vars[name] ?? "").trim()) && `${name} in wrangler.toml must be ${expected}.`,
    ),
  ].filter((refusal): refusal is string => typeof refusal === "string" && refusal !== "");
}
