import path from "node:path";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import { Miniflare } from "miniflare";
import pRetry from "p-retry";
import { unstable_readConfig } from "wrangler";
import type { Database } from "../../src/db/database";
import { CommandError } from "../command";
import { inProject } from "../paths";
import { migrate } from "./migrations";

/** Runs the statements as one transaction. Each gives its rows, and a row is a list of values. */
type Execute = (statements: { sql: string; params: unknown[] }[]) => Promise<{ rows: unknown[][] }[]>;

export const databaseOver = (execute: Execute): Database =>
  drizzle(async (sql, params) => (await execute([{ sql, params }]))[0] ?? { rows: [] }, execute);

export interface Connection {
  db: Database;
  close: () => Promise<void>;
}

/** Where wrangler itself keeps local data when it is run in that folder. */
export const stateIn = (folder: string): string => path.join(folder, ".wrangler/state/v3");

/** The name that wrangler gives the local database. */
function localDatabaseId(): string {
  const [database] = unstable_readConfig({ config: inProject("wrangler.toml") }).d1_databases;
  return database?.preview_database_id ?? database?.database_id ?? "DB";
}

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

/** The database that the local server uses in the folder. With no folder, an empty one that is gone when it is closed. */
export async function openLocalD1(folder?: string): Promise<Connection> {
  // Not `getPlatformProxy`, which prints a stack trace for each locked try, and a line about `.dev.vars` into an export.
  const miniflare = new Miniflare({
    modules: true,
    script: "",
    cf: false,
    d1Databases: { DB: folder ? localDatabaseId() : "temporary" },
    defaultPersistRoot: folder && stateIn(folder),
    handleRuntimeStdio: (...streams: NodeJS.ReadableStream[]) => streams.map((stream) => stream.resume()),
  });
  const d1 = await miniflare.getD1Database("DB");
  const db = databaseOver(async (statements) => {
    const answers = await whenFree<{ results: object[] }[]>(() =>
      d1.batch(statements.map(({ sql, params }) => d1.prepare(sql).bind(...params))),
    );
    return answers.map(({ results }) => ({ rows: results.map(Object.values) }));
  });
  return { db, close: () => miniflare.dispose() };
}

export async function migrateLocal(folder: string): Promise<void> {
  const { db, close } = await openLocalD1(folder);
  await migrate(db).finally(close);
}
