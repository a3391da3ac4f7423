// Whole tables by their names, for a backup, whose schema may be older than src/db/schema.ts.
import { sql } from "drizzle-orm";
import type { Database } from "../../src/db/database";

export type Row = Record<string, string | number | null>;

export const rowsPerPage = 1000;

// D1 takes 2 MB in one value, and a character can take three bytes.
const charactersPerInsert = 400_000;

export async function readTable(db: Database, name: string): Promise<Row[]> {
  const table = sql.identifier(name);
  const columns = (await db.values<[number, string]>(sql`pragma table_info(${table})`)).map(([, column]) => column);
  const rows: Row[] = [];
  for (let rest = sql`true`; ; ) {
    const page = await db.values<Row[string][]>(
      sql`select rowid as page_key, * from ${table} where ${rest} order by rowid limit ${rowsPerPage}`,
    );
    for (const [, ...values] of page)
      rows.push(Object.fromEntries(columns.map((column, index) => [column, values[index] ?? null])));
    if (page.length < rowsPerPage) return rows;
    rest = sql`rowid > ${page.at(-1)?.[0]}`;
  }
}

export async function readTables(db: Database): Promise<Record<string, Row[]>> {
  const names = await db.values<[string]>(sql`select name from sqlite_master where type = 'table' order by name`);
  const tables: Record<string, Row[]> = {};
  for (const [name] of names) if (!/^(sqlite|_cf)_/.test(name)) tables[name] = await readTable(db, name);
  return tables;
}

/** The texts joined into pieces of at most `size` characters. A longer text is a piece of its own. */
export function* joinedUpTo(size: number, texts: string[], separator: string): Generator<string> {
  let piece = "";
  for (const text of texts) {
    if (piece && piece.length + text.length >= size) {
      yield piece;
      piece = "";
    }
    piece += (piece && separator) + text;
  }
  if (piece) yield piece;
}

/** Passes over a row whose id or other unique key is taken, unless told to replace it. Resolves to how many went in. */
export async function insertRows(db: Database, name: string, rows: Row[], whenTaken?: "replace"): Promise<number> {
  const columns = Object.keys(rows[0] ?? {});
  const names = sql.join(columns.map(sql.identifier), sql`, `);
  const values = columns.map((column) => sql`value ->> ${column}`);
  const insert = sql`insert or ${sql.raw(whenTaken ?? "abort")} into ${sql.identifier(name)} (${names}) select ${sql.join(values, sql`, `)}`;
  // Without a `where`, SQLite takes `on` for the start of a join.
  const passOver = whenTaken ? sql`` : sql`where true on conflict do nothing`;
  const objects = rows.map((row) => JSON.stringify(row));
  let count = 0;
  for (const piece of joinedUpTo(charactersPerInsert, objects, ",")) {
    const query = sql`${insert} from json_each(${`[${piece}]`}) ${passOver} returning 1`;
    count += (await db.values(query)).length;
  }
  return count;
}
