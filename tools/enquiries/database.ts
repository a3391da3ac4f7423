import { existsSync } from "node:fs";
import path from "node:path";
import { CommandError } from "../command";
import { localFlags, reasonOf, stateIn, wrangler } from "../local/wrangler";

export type Row = Record<string, string | number | null>;

export interface Selection {
  table: string;
  columns: readonly string[];
  /** Everything after the table's name. */
  clauses: string;
}

export interface Database {
  /** Runs the statements in one call, which D1 makes atomic. */
  run: (...statements: string[]) => Promise<Row[][]>;
  select: (...selections: Selection[]) => Promise<Row[][]>;
}

/** `wrangler d1 execute` takes no bound values. In hexadecimal, no text can be read as SQL. */
export const literal = (text: string): string => `CAST(X'${Buffer.from(text).toString("hex")}' AS TEXT)`;

function explain(reason: string, remote: boolean): string {
  if (/no such table/.test(reason))
    return remote ? "The remote database has no tables yet: run npm run deploy." : noLocalDatabase;
  if (/database_id/.test(reason)) return "wrangler.toml names no remote database yet: see docs/deploy.md.";
  if (/CLOUDFLARE_API_TOKEN|not logged in|Authentication error/i.test(reason))
    return "You are not logged in to Cloudflare: run npx wrangler login.";
  return `The ${remote ? "remote" : "local"} database failed: ${reason}`;
}

const noLocalDatabase = "There is no local database in this folder. Start the site here once, or add --remote.";

/** `run` is all that a database has to give. */
export function databaseOver(run: Database["run"]): Database {
  // Each row travels as one JSON text, because wrangler can print a NULL as the word "null".
  const asJson = ({ table, columns, clauses }: Selection): string =>
    `SELECT json_object(${columns.map((column) => `'${column}', ${column}`).join(", ")}) AS json FROM ${table} ${clauses}`;
  return {
    run,
    select: async (...selections) =>
      (await run(...selections.map(asJson))).map((rows) => rows.map(({ json }) => JSON.parse(String(json)))),
  };
}

export function openDatabase(remote: boolean, folder: string = process.cwd()): Database {
  if (!remote && !existsSync(path.join(stateIn(folder), "v3/d1"))) throw new CommandError(noLocalDatabase);
  const place = remote ? ["--remote"] : localFlags(folder);
  return databaseOver(async (...statements) => {
    const result = await wrangler(["d1", "execute", "DB", ...place, "--json", "--command", statements.join(";\n")]);
    if (!result.ok) throw new CommandError(explain(reasonOf(result), remote));
    return JSON.parse(result.stdout).map(({ results }: { results: Row[] }) => results);
  });
}

// One call's SQL is one argument to wrangler, which Linux caps at 128 kB, and D1 caps a statement at 100 kB.
const mostInOneList = 8000;

/** Ids or checked references, as lists for `IN (…)` that fit in one call each. JSON, as D1 runs out of memory on a long plain list. */
export function listsOf(values: (number | string)[]): string[] {
  return Array.from({ length: Math.ceil(values.length / mostInOneList) }, (_, index) => {
    const part = values.slice(index * mostInOneList, (index + 1) * mostInOneList);
    return `SELECT value FROM json_each('${JSON.stringify(part)}')`;
  });
}

interface Paging extends Omit<Selection, "clauses"> {
  where: string;
  matches?: (row: Row) => boolean;
  /** Else in the order of their ids. */
  newestFirst?: boolean;
  /** By default few calls, since each starts wrangler anew, yet under the 50 MB that D1 gives for one query. */
  size?: number;
}

/** Every matching row, a page at a time. `columns` must hold `id` and `created_at`. */
export async function* pagesOf(database: Database, paging: Paging): AsyncGenerator<Row[]> {
  const { table, columns, where, matches = () => true, newestFirst, size = 4000 } = paging;
  const order = newestFirst ? "created_at DESC, id DESC" : "id";
  const past = ({ id, created_at }: Row): string =>
    newestFirst ? `(created_at, id) < (${literal(String(created_at))}, ${Number(id)})` : `id > ${Number(id)}`;
  for (let last: Row | undefined; ; ) {
    const clauses = `WHERE ${last ? past(last) : "1"} AND (${where}) ORDER BY ${order} LIMIT ${size}`;
    const [rows = []] = await database.select({ table, columns, clauses });
    yield rows.filter(matches);
    if (rows.length < size) return;
    last = rows.at(-1);
  }
}

/** The matching rows, or the first `most` of them. */
export async function rowsOf(
  database: Database,
  paging: Paging,
  most: number = Number.POSITIVE_INFINITY,
): Promise<Row[]> {
  const pages: Row[][] = [];
  let count = 0;
  for await (const page of pagesOf(database, paging)) {
    pages.push(page);
    count += page.length;
    if (count >= most) break;
  }
  return pages.flat().slice(0, most);
}
