import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Database } from "../../src/db/database";
import { CommandError } from "../command";
import { type LocalD1, openTemporaryD1 } from "../local/d1";
import { databaseOver } from "./database";
import { appliedMigrations, migrationNames, migrationsTable, runMigrations } from "./migrations";
import { writePrivateFile } from "./output";
import { insertRows, joinedUpTo, readTables } from "./tables";
import { counted } from "./terminal";

const backupSchema = z.object({
  madeAt: z.string().optional(),
  tables: z.record(z.string(), z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])))),
});

export type Backup = z.infer<typeof backupSchema>;

export async function backUp(db: Database, file: string): Promise<void> {
  const backup: Backup = { madeAt: new Date().toISOString(), tables: await readTables(db) };
  if (!backup.tables[migrationsTable]) throw new CommandError("The database has no tables, so there is no backup.");
  writePrivateFile(file, `${JSON.stringify(backup)}\n`);
  const { contact_submissions: enquiries = [], subscribers = [] } = backup.tables;
  console.log(
    `Wrote ${counted(enquiries.length, "enquiry")} and ${counted(subscribers.length, "subscription")} to ${file}.`,
  );
}

// D1 takes 100 kB of SQL at a time.
const charactersInAQuery = 30_000;

interface Loaded {
  migrations: string[];
  madeAt?: string | undefined;
}

function refuseNewerSchema(migrations: string[]): void {
  const unknown = migrations.find((name) => !migrationNames().includes(name));
  if (unknown) throw new CommandError(`it is from a newer version, which has the migration ${unknown}.`);
}

async function loadBackup({ execute }: LocalD1, text: string): Promise<Loaded> {
  const { madeAt, tables } = backupSchema.parse(JSON.parse(text));
  const { [migrationsTable]: applied = [], ...others } = tables;
  const migrations = applied.map(({ name }) => String(name));
  refuseNewerSchema(migrations);
  await runMigrations(execute, migrations);
  for (const [name, rows] of Object.entries(others)) await insertRows(databaseOver(execute), name, rows);
  return { migrations, madeAt };
}

/** `wrangler d1 export` writes no line break inside a text. Wrangler's own reader would change `BEGIN TRANSACTION` in one. */
async function loadSqlDump({ execute }: LocalD1, text: string): Promise<Loaded> {
  const statements = text.split(/;\r?\n/).filter((statement) => statement.trim());
  for (const sql of joinedUpTo(charactersInAQuery, statements, ";\n")) await execute([{ sql, params: [] }]);
  const migrations = await appliedMigrations(databaseOver(execute));
  refuseNewerSchema(migrations);
  return { migrations };
}

/**
 * A backup, or a dump from `wrangler d1 export`, in today's schema. It goes through the real migrations in a temporary
 * database, which also finds a damaged file before anything is changed.
 */
export async function readBackup(file: string): Promise<Backup> {
  const d1 = await openTemporaryD1();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    const { migrations, madeAt } = await (text.startsWith("PRAGMA") ? loadSqlDump : loadBackup)(d1, text);
    const later = migrationNames().filter((name) => !migrations.includes(name));
    await runMigrations(d1.execute, later);
    const { [migrationsTable]: _, ...tables } = await readTables(databaseOver(d1.execute));
    return { madeAt, tables };
  } catch (error) {
    throw new CommandError(`${file} cannot be restored: ${reasonOf(error as Error)}`);
  } finally {
    await d1.close();
  }
}

function reasonOf(error: Error): string {
  // JSON's and zod's messages quote the file, and Drizzle's own the rows.
  if (error instanceof SyntaxError || error instanceof z.ZodError) return "it is not a whole backup.";
  return (error.cause instanceof Error ? error.cause : error).message;
}
