import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Miniflare } from "miniflare";
import { unstable_splitSqlQuery } from "wrangler";
import { type Database, databaseOver, type Row } from "../enquiries/database";
import { inProject } from "../paths";

// D1's limit on a statement, which is below Linux's on the argument that holds it.
const longestSqlBytes = 100_000;

interface MemoryDatabase extends Database {
  migrate: (file: string) => Promise<unknown>;
  stop: () => Promise<void>;
}

/** A migrated D1 in workerd that stays up between queries, where wrangler takes seconds to start for each. */
export async function memoryDatabase(): Promise<MemoryDatabase> {
  const miniflare = new Miniflare({ modules: true, script: "", d1Databases: ["DB"], cf: false });
  const d1 = await miniflare.getD1Database("DB");
  async function run(...statements: string[]): Promise<Row[][]> {
    if (Buffer.byteLength(statements.join(";\n")) > longestSqlBytes) throw new Error("Too long for wrangler");
    const results = await d1.batch<Row>(statements.map((statement) => d1.prepare(statement)));
    return results.map((result: { results: Row[] }) => result.results);
  }
  const migrate = (file: string): Promise<unknown> => run(...unstable_splitSqlQuery(readFileSync(file, "utf8")));
  const folder = inProject("migrations");
  for (const name of readdirSync(folder).sort()) if (name.endsWith(".sql")) await migrate(path.join(folder, name));
  return { ...databaseOver(run), migrate, stop: () => miniflare.dispose() };
}
