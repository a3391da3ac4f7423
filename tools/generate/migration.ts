import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runTool } from "../command";
import { inProject } from "../paths";

const breakpoint = "--> statement-breakpoint";

/** The parts of drizzle-kit's snapshot of the schema that matter here. */
interface Snapshot {
  tables: Record<string, { columns: Record<string, unknown> }>;
  views: Record<string, View>;
  /** Renamed columns, from `"table"."old"` to `"table"."new"`. */
  _meta: { columns: Record<string, string> };
}

interface View {
  name: string;
  definition: string;
}

/**
 * SQLite refuses to rebuild a table, or drop a column, under a view that reads it, and drizzle-kit does not allow for that.
 * So every migration drops the views first and creates them again last.
 */
function withViewsOutOfTheWay(migration: string, before: View[], after: View[]): string {
  const statements = migration.split(breakpoint).map((statement) => statement.trim());
  return `${[
    ...before.map(({ name }) => `DROP VIEW IF EXISTS \`${name}\`;`),
    ...statements.filter((statement) => !/^(CREATE|DROP) VIEW/.test(statement)),
    ...after.map(({ name, definition }) => `CREATE VIEW \`${name}\` AS ${definition};`),
  ].join(`${breakpoint}\n`)}\n`;
}

/** A rebuild also selects the columns that it adds from the old table, and SQLite may take such a name for text to copy. */
function withoutCopyingNewColumns(migration: string, before: Snapshot, after: Snapshot): string {
  const renamed = Object.values(after._meta.columns);
  return migration.replace(/INSERT INTO `__new_(\w+)`\((.*?)\) SELECT \2/g, (copy, table: string, list: string) => {
    const known = before.tables[table]?.columns;
    if (!known) return copy;
    const columns = list
      .split(", ")
      .filter((name) => JSON.parse(name) in known || renamed.includes(`"${table}".${name}`));
    return copy.replaceAll(list, columns.join(", "));
  });
}

function newestSnapshot(folder: string): Snapshot {
  const snapshots = readdirSync(path.join(folder, "meta")).filter((name) => name.endsWith("_snapshot.json"));
  return JSON.parse(readFileSync(path.join(folder, "meta", snapshots.sort().at(-1) ?? ""), "utf8"));
}

/** Runs `drizzle-kit generate` with these flags, and mends what it writes to `folder`, so that it applies as it is. */
export function generateMigration(flags: string[], folder: string = inProject("migrations")): void {
  const known = readdirSync(folder);
  const before = newestSnapshot(folder);
  runTool("drizzle-kit", ["generate", ...flags]);
  for (const name of readdirSync(folder).filter((name) => !known.includes(name))) {
    const file = path.join(folder, name);
    const after = newestSnapshot(folder);
    const migration = withoutCopyingNewColumns(readFileSync(file, "utf8"), before, after);
    writeFileSync(file, withViewsOutOfTheWay(migration, Object.values(before.views), Object.values(after.views)));
  }
}
