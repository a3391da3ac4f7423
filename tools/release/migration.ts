import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runTool } from "../command";
import { inProject } from "../paths";

const breakpoint = "--> statement-breakpoint";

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

function viewsIn(folder: string): View[] {
  const snapshots = readdirSync(path.join(folder, "meta")).filter((name) => name.endsWith("_snapshot.json"));
  const newest = path.join(folder, "meta", snapshots.sort().at(-1) ?? "");
  return Object.values(JSON.parse(readFileSync(newest, "utf8")).views);
}

/** Runs `drizzle-kit generate` with these flags, and makes what it writes to `folder` safe for the views. */
export function generateMigration(flags: string[], folder: string = inProject("migrations")): void {
  const known = readdirSync(folder);
  const before = viewsIn(folder);
  runTool("drizzle-kit", ["generate", ...flags]);
  for (const name of readdirSync(folder).filter((name) => !known.includes(name))) {
    const file = path.join(folder, name);
    writeFileSync(file, withViewsOutOfTheWay(readFileSync(file, "utf8"), before, viewsIn(folder)));
  }
}
