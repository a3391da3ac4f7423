import type { Database } from "../../src/db/database";
import { databaseOver } from "../enquiries/database";
import { migrationNames, migrationsTable, runMigrations } from "../enquiries/migrations";
import { insertRows } from "../enquiries/tables";
import { type LocalD1, openTemporaryD1 } from "../local/d1";

/** A D1 in workerd, migrated as wrangler would leave it. */
export async function memoryDatabase(migrations: string[] = migrationNames()): Promise<LocalD1 & { db: Database }> {
  const d1 = await openTemporaryD1();
  const db = databaseOver(d1.execute);
  await runMigrations(d1.execute, migrations);
  await db.run(`create table ${migrationsTable} (id integer primary key, name text, applied_at text)`);
  const applied = migrations.map((name) => ({ name }));
  await insertRows(db, migrationsTable, applied);
  return { ...d1, db };
}
