import path from "node:path";
import { Miniflare } from "miniflare";
import pRetry from "p-retry";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { CommandError } from "../command";
import { inProject } from "../paths";
import { wrangler } from "./wrangler";

export interface Statement {
  sql: string;
  params: unknown[];
}

/** Runs the statements as one transaction. Each gives its rows, and a row is a list of values. */
export type Execute = (statements: Statement[]) => Promise<unknown[][][]>;

export interface LocalD1 {
  execute: Execute;
  close: () => Promise<void>;
}

/** Where wrangler itself keeps local data when it is run in that folder. */
export const stateIn = (folder: string): string => path.join(folder, ".wrangler/state");

// Miniflare passes some of SQLite's lock errors on as "internal error".
const isBusy = (error: Error): boolean => /SQLITE_BUSY|database is locked|internal error/.test(error.message);

/** The local server and a command share one SQLite file, so either can find it locked. */
export async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await pRetry(work, { retries: 5, minTimeout: 100, shouldRetry: ({ error }) => isBusy(error) });
  } catch (error) {
    if (isBusy(error as Error)) throw new CommandError("The local database is busy. Try again in a moment.");
    throw new CommandError(`The database failed: ${(error as Error).message}`);
  }
}

export async function migrateLocal(folder: string): Promise<void> {
  const place = ["--local", "--persist-to", stateIn(folder), "--config", inProject("wrangler.toml")];
  await whenFree(() => wrangler(["d1", "migrations", "apply", "DB", ...place]));
}

async function openD1(options: { d1Databases: unknown; defaultPersistRoot?: string }): Promise<LocalD1> {
  // `getPlatformProxy` would let workerd print a stack trace for each locked try.
  const miniflare = new Miniflare({ ...options, modules: true, script: "", cf: false, handleRuntimeStdio: discard });
  const d1 = await miniflare.getD1Database("DB");
  return {
    async execute(statements) {
      const results = await whenFree<{ results: object[] }[]>(() =>
        d1.batch(statements.map(({ sql, params }) => d1.prepare(sql).bind(...params))),
      );
      return results.map((result) => result.results.map(Object.values));
    },
    close: () => miniflare.dispose(),
  };
}

function discard(...streams: NodeJS.ReadableStream[]): void {
  for (const stream of streams) stream.resume();
}

/** The database that the local server uses in that folder. */
export function openLocalD1(folder: string): Promise<LocalD1> {
  const { d1Databases } = unstable_getMiniflareWorkerOptions(inProject("wrangler.toml")).workerOptions;
  return openD1({ d1Databases, defaultPersistRoot: path.join(stateIn(folder), "v3") });
}

/** One with no tables, which is gone when it is closed. */
export const openTemporaryD1 = (): Promise<LocalD1> => openD1({ d1Databases: ["DB"] });
