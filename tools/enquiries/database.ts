import { existsSync } from "node:fs";
import path from "node:path";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import type { Database } from "../../src/db/database";
import { CommandError } from "../command";
import { type Execute, migrateLocal, openLocalD1, stateIn } from "../local/d1";
import { wrangler } from "../local/wrangler";
import { inProject } from "../paths";
import { openAccount } from "../release/cloudflare-api";
import { readTarget } from "../release/target";
import { appliedMigrations, migrationNames } from "./migrations";

export function databaseOver(execute: Execute): Database {
  const batch = async (statements: Parameters<Execute>[0]): Promise<{ rows: unknown[][] }[]> =>
    (await execute(statements.map(({ sql, params }) => ({ sql, params })))).map((rows) => ({ rows }));
  return drizzle(async (sql, params) => (await batch([{ sql, params }]))[0] ?? { rows: [] }, batch);
}

/** A backup takes the tables as they are, a restore makes them if there are none, and all else needs today's. */
export type Purpose = "query" | "backup" | "restore";

export interface Connection {
  db: Database;
  close: () => Promise<void>;
}

interface Place {
  local?: boolean;
  remote?: boolean;
}

async function openLocal(purpose: Purpose): Promise<Connection> {
  const folder = process.cwd();
  if (purpose !== "restore" && !existsSync(path.join(stateIn(folder), "v3/d1")))
    throw new CommandError("There is no local database in this folder. Start the site here once, or use --remote.");
  console.error(`Database: local, in ${stateIn(folder)}`);
  const { execute, close } = await openLocalD1(folder);
  const db = databaseOver(execute);
  try {
    if (purpose !== "backup" && (await appliedMigrations(db)).length < migrationNames().length)
      await migrateLocal(folder);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, close };
}

async function openRemote(purpose: Purpose, config: string): Promise<Connection> {
  const { accountId, databaseName, databaseId } = readTarget("", config);
  if (!databaseId) throw new CommandError("wrangler.toml names no remote database yet: see docs/deploy.md.");
  console.error(`Database: remote, ${databaseName} (${databaseId})`);
  const api = await openAccount(accountId);
  const db = databaseOver(async (batch) => {
    const answers = await api<{ results: { rows: unknown[][] } }[]>(`/d1/database/${databaseId}/raw`, { batch });
    return answers.map(({ results }) => results.rows);
  });
  const applied = (await appliedMigrations(db)).length;
  // A database that has tables is in use, and is migrated only together with the Worker.
  if (purpose === "restore" && applied === 0)
    await wrangler(["d1", "migrations", "apply", "DB", "--remote", "--config", config, "--env="]);
  else if (purpose !== "backup" && applied < migrationNames().length)
    throw new CommandError("The remote database is older than this code. Run npm run deploy first.");
  return { db, close: async () => {} };
}

/** Opens the database that the flags choose, and names it on standard error. */
export async function connect(
  { local, remote }: Place,
  purpose: Purpose,
  config: string = inProject("wrangler.toml"),
): Promise<Connection> {
  if (remote) return openRemote(purpose, config);
  if (!local && readTarget("", config).databaseId)
    throw new CommandError("Say which database: --remote for the deployed site's, or --local for this machine's.");
  return openLocal(purpose);
}
