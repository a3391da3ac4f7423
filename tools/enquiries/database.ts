import { existsSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import {
  type Connection,
  type DatabaseSettings,
  databaseOver,
  openLocalD1,
  readDatabaseSettings,
  stateIn,
} from "../local/d1";
import { appliedMigrations, migrate, migrationNames } from "../local/migrations";
import { openAccount } from "../release/cloudflare-api";

/** A backup takes the tables as they are, a restore makes them if there are none, and all else needs today's. */
export type Purpose = "query" | "backup" | "restore";

async function openLocal(purpose: Purpose): Promise<Connection> {
  const folder = process.cwd();
  const files = path.join(stateIn(folder), "d1");
  if (purpose !== "restore" && !existsSync(files))
    throw new CommandError("There is no local database in this folder. Start the site here once, or use --remote.");
  console.error(`Database: local, in ${files}`);
  const connection = await openLocalD1(folder);
  try {
    if (purpose !== "backup") await migrate(connection.db);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function openRemote(
  purpose: Purpose,
  { accountId, databaseName, databaseId }: DatabaseSettings,
): Promise<Connection> {
  if (!databaseId) throw new CommandError("wrangler.toml names no remote database yet: see docs/deploy.md.");
  console.error(`Database: remote, ${databaseName} (${databaseId})`);
  const api = await openAccount(accountId);
  const db = databaseOver(async (statements) => {
    const batch = statements.map(({ sql, params }) => ({ sql, params }));
    const answers = await api<{ results: { rows: unknown[][] } }[]>(`/d1/database/${databaseId}/raw`, { batch });
    return answers.map(({ results }) => results);
  });
  const applied = await appliedMigrations(db);
  // A database that has tables is in use, and is migrated only together with the Worker.
  if (purpose === "restore" && applied.length === 0) await migrate(db);
  else if (purpose !== "backup" && applied.length < migrationNames().length)
    throw new CommandError("The remote database is older than this code. Run npm run deploy first.");
  return { db, close: async () => {} };
}

/** Opens the database that the flags choose, and names it on standard error. */
export async function connect(
  flags: { local?: boolean; remote?: boolean },
  purpose: Purpose,
  target: DatabaseSettings = readDatabaseSettings(),
): Promise<Connection> {
  if (flags.remote) return openRemote(purpose, target);
  if (!flags.local && target.databaseId)
    throw new CommandError("Say which database: --remote for the deployed site's, or --local for this machine's.");
  return openLocal(purpose);
}
