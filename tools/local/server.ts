import path from "node:path";
import { Log, LogLevel, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions, unstable_readConfig } from "wrangler";
import { quietWrangler } from "../command";
import { inProject, inSite } from "../paths";
import { migrateLocal, stateIn } from "./d1";
import { host } from "./port";
import { workerModules } from "./worker-modules";

interface ServerOptions {
  port: number;
  /** The folder that holds the data. */
  folder: string;
  vars: Record<string, string>;
  /** Prints none of the Worker's logs. */
  quiet?: boolean;
  /** Also serves `scheduledPath`. */
  withCron?: boolean;
  /** In place of those in wrangler.toml. */
  compatibilityFlags?: string[];
}

interface Server {
  url: string;
  /** The variables and secrets that the Worker got. */
  settings: Record<string, unknown>;
  stop: () => Promise<void>;
}

/** Runs the cron once, as it does under `wrangler dev`. */
export const scheduledPath = "/cdn-cgi/handler/scheduled";

/** Serves the production build in workerd. Miniflare is started directly: `wrangler dev` adds a proxy that halves the rate. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { port, folder, vars, quiet, withCron, compatibilityFlags } = options;
  Object.assign(process.env, quietWrangler);
  await migrateLocal(folder);
  // Wrangler looks for `.dev.vars` beside this path. It must find none, because `vars` decides.
  const userConfigPath = path.join(stateIn(folder), "none.toml");
  const config = { ...unstable_readConfig({ config: inProject("wrangler.toml") }), userConfigPath };
  const overrides = { assets: { directory: inSite("dist/client") } };
  const { workerOptions } = unstable_getMiniflareWorkerOptions(config, undefined, { overrides });
  const { modulesRules: _, ...bindings } = workerOptions;
  const root = inSite("dist/worker");
  const settings = { ...workerOptions.bindings, ...vars };
  const site = {
    ...bindings,
    ...(compatibilityFlags && { compatibilityFlags }),
    name: "site",
    bindings: settings,
    modulesRoot: root,
    modules: workerModules(root).map((name) => ({
      type: name.endsWith(".js") ? ("ESModule" as const) : ("Data" as const),
      path: path.join(root, name),
    })),
  };
  // Miniflare's asset router passes on no scheduled event, so the same Worker is served once more without assets.
  const cron = { ...site, name: "cron", assets: undefined, routes: [`*${scheduledPath}*`] };
  const server = new Miniflare({
    workers: withCron ? [site, cron] : [site],
    unsafeTriggerHandlers: withCron,
    host,
    port,
    cf: false,
    defaultPersistRoot: stateIn(folder),
    // At this level Miniflare prints each mail, and the file that holds its text.
    log: new Log(quiet ? LogLevel.ERROR : LogLevel.INFO),
    ...(quiet && { handleStructuredLogs: () => {} }),
    logRequests: false,
  });
  return { url: (await server.ready).origin, settings, stop: () => server.dispose() };
}
