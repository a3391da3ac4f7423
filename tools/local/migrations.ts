import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import type { Database } from "../../src/db/database";
import type { Execute } from "../local/d1";
import { inProject } from "../paths";
import { tableNames } from "./tables";

/** Wrangler's record of the migrations that it has applied. */
export const migrationsTable = "d1_migrations";

export const migrationNames = (): string[] =>
  readdirSync(inProject("migrations"))
    .filter((name) => name.endsWith(".sql"))
    .sort();

export async function appliedMigrations(db: Database): Promise<string[]> {
  if (!(await tableNames(db)).includes(migrationsTable)) return [];
  return (await db.values<[string]>(sql`select name from ${sql.identifier(migrationsTable)}`)).flat();
}

/** For a temporary database, which wrangler cannot reach. A name can also be a file's whole path. */
export async function runMigrations(execute: Execute, names: string[]): Promise<void> {
  for (const name of names)
    await execute([{ sql: readFileSync(path.resolve(inProject("migrations"), name), "utf8"), params: [] }]);
}
