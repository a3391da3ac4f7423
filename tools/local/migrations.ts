import { readdirSync, readFileSync } from "node:fs";
import type { Database } from "../../src/db/database";
import { inProject } from "../paths";

/** Wrangler's record of the migrations that it has applied. */
export const migrationsTable = "d1_migrations";

export const migrationNames = (): string[] =>
  readdirSync(inProject("migrations"))
    .filter((name) => name.endsWith(".sql"))
    .sort();

export async function appliedMigrations(db: Database): Promise<string[]> {
  const columns = await db.values(`pragma table_info(${migrationsTable})`);
  return columns.length > 0 ? (await db.values<[string]>(`select name from ${migrationsTable}`)).flat() : [];
}

/** Does what `wrangler d1 migrations apply` does, which can neither reach a temporary database nor stop at an older schema. */
export async function migrate(db: Database, names: string[] = migrationNames()): Promise<void> {
  const applied = await appliedMigrations(db);
  for (const name of names.filter((name) => !applied.includes(name)))
    await db.run(`create table if not exists ${migrationsTable} (
        id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null);
      ${readFileSync(inProject("migrations", name), "utf8")}
      insert into ${migrationsTable} (name) values ('${name}');`);
}
