import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { parse } from "@decimalturn/toml-patch";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import pRetry from "p-retry";
import type { Database } from "../../src/db/database";
import { CommandError } from "../command";
import { inProject } from "../paths";
import { migrate } from "./migrations";

type Answer = { rows: unknown[][] };

/** Runs the statements as one transaction. Each gives its rows, and a row is a list of values. */
type Execute = (statements: { sql: string; params: unknown[] }[]) => Promise<Answer[]>;

export const databaseOver = (execute: Execute): Database =>
  drizzle(async (sql, params) => (await execute([{ sql, params }]))[0] ?? { rows: [] }, execute);

export interface Connection {
  db: Database;
  close: () => Promise<void>;
}

/** Where wrangler itself keeps local data when it is run in that folder. */
export const stateIn = (folder: string): string => path.join(folder, ".wrangler/state/v3");

export interface DatabaseSettings {
  accountId: string | undefined;
  databaseName: string | undefined;
  databaseId: string | undefined;
  /** The name that wrangler gives the local database. */
  localId: string;
}

/** Read here, as loading wrangler takes longer than all the rest of a command. */
export function readDatabaseSettings(): DatabaseSettings {
  const { account_id, d1_databases } = parse(readFileSync(inProject("wrangler.toml"), "utf8"));
  const { database_name, database_id, preview_database_id } = d1_databases?.[0] ?? {};
  const localId = preview_database_id ?? database_id ?? "DB";
  return { accountId: account_id, databaseName: database_name, databaseId: database_id, localId };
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

// A Worker runs the statements, because `getD1Database` can lose an answer on a busy machine and then fails for good
// (cloudflare/workers-sdk#15552). Its port is open to every program on the machine, so it asks for a key.
const batchWorker = `export default {
  async fetch(request, { DB, KEY }) {
    if (request.headers.get("authorization") !== KEY) return new Response(null, { status: 403 });
    try {
      const statements = await request.json();
      const answers = await DB.batch(statements.map(({ sql, params }) => DB.prepare(sql).bind(...params)));
      return Response.json(answers.map(({ results }) => ({ rows: results.map(Object.values) })));
    } catch (error) {
      return new Response(error.message, { status: 400 });
    }
  },
};`;

/** The database that the local server uses in the folder. With no folder, an empty one that is gone when it is closed. */
export async function openLocalD1(folder?: string): Promise<Connection & { execute: Execute }> {
  // Miniflare is CommonJS, which `import` takes twice as long to load.
  const { Miniflare }: typeof import("miniflare") = createRequire(import.meta.url)("miniflare");
  const key = randomUUID();
  const miniflare = new Miniflare({
    modules: true,
    script: batchWorker,
    cf: false,
    bindings: { KEY: key },
    d1Databases: { DB: folder ? readDatabaseSettings().localId : "temporary" },
    defaultPersistRoot: folder && stateIn(folder),
    // workerd prints a stack trace for each locked try.
    handleRuntimeStdio: (...streams: NodeJS.ReadableStream[]) => streams.map((stream) => stream.resume()),
  });
  const url = await miniflare.ready;
  const execute: Execute = (statements) =>
    whenFree(async () => {
      const request = { method: "POST", headers: { authorization: key }, body: JSON.stringify(statements) };
      const response = await miniflare.dispatchFetch(url, request);
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Answer[];
    });
  return { db: databaseOver(execute), execute, close: () => miniflare.dispose() };
}

export async function migrateLocal(folder: string): Promise<void> {
  const { db, close } = await openLocalD1(folder);
  await migrate(db).finally(close);
}
