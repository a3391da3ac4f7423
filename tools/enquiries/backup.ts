import { readFileSync } from "node:fs";
import { z } from "zod";
import type { Database } from "../../src/db/database";
import { CommandError } from "../command";
import { openLocalD1 } from "../local/d1";
import { appliedMigrations, migrate, migrationNames, migrationsTable } from "../local/migrations";
import { writePrivateFile } from "./output";
import { insertRows, joinedUpTo, readTables } from "./tables";
import { countedRecords } from "./terminal";

const backupSchema = z.object({
  madeAt: z.string().optional(),
  tables: z.record(z.string(), z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])))),
});

export type Backup = z.infer<typeof backupSchema>;

export async function backUp(db: Database, file: string): Promise<void> {
  const backup: Backup = { madeAt: new Date().toISOString(), tables: await readTables(db) };
  const { contact_submissions: enquiries, subscribers = [] } = backup.tables;
  if (!enquiries) throw new CommandError("The database has no tables, so there is no backup.");
  writePrivateFile(file, `${JSON.stringify(backup)}\n`);
  console.log(`Wrote ${countedRecords(enquiries.length, subscribers.length)} to ${file}.`);
}

// D1 takes 100 kB of SQL at a time.
const charactersPerQuery = 30_000;

function refuseNewerSchema(migrations: string[]): void {
  const unknown = migrations.find((name) => !migrationNames().includes(name));
  if (unknown) throw new CommandError(`it is from a newer version, which has the migration ${unknown}.`);
}

async function loadTables(
  db: Database,
  { [migrationsTable]: applied = [], ...tables }: Backup["tables"],
): Promise<void> {
  const migrations = applied.map(({ name }) => String(name));
  refuseNewerSchema(migrations);
  await migrate(db, migrations);
  for (const [name, rows] of Object.entries(tables)) await insertRows(db, name, rows);
}

/** `wrangler d1 export` writes no line break inside a text. Wrangler's own reader would change `BEGIN TRANSACTION` in one. */
async function loadSqlDump(db: Database, text: string): Promise<void> {
  const statements = text.split(/;\r?\n/).filter((statement) => statement.trim());
  for (const query of joinedUpTo(charactersPerQuery, statements, ";\n")) await db.run(query);
  refuseNewerSchema(await appliedMigrations(db));
}

/**
 * A backup, or a dump from `wrangler d1 export`, in today's schema. It goes through the real migrations in a temporary
 * database, which also finds a damaged file before anything is changed.
 */
export async function readBackup(file: string): Promise<Backup> {
  const { db, close } = await openLocalD1();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    const backup = text.startsWith("PRAGMA") ? undefined : backupSchema.parse(JSON.parse(text));
    await (backup ? loadTables(db, backup.tables) : loadSqlDump(db, text));
    await migrate(db);
    const { [migrationsTable]: _, ...tables } = await readTables(db);
    return { madeAt: backup?.madeAt, tables };
  } catch (error) {
    throw new CommandError(`${file} cannot be restored: ${reasonOf(error as Error)}`);
  } finally {
    await close();
  }
}

function reasonOf(error: Error): string {
  // JSON's and zod's messages quote the file, and Drizzle's own the rows.
  if (error instanceof SyntaxError || error instanceof z.ZodError) return "it is not a whole backup.";
  return (error.cause instanceof Error ? error.cause : error).message;
}
