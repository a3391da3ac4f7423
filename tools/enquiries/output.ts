import { renameSync, rmSync, writeFileSync } from "node:fs";
import { getTableColumns, type Table } from "drizzle-orm";
import { CommandError } from "../command";
import type { Row } from "./tables";

const bookkeeping = ["fingerprint", "notify_tried_at", "stamped_status", "queued_at", "email_key"];

const shownColumnsOf = (table: Table): [key: string, name: string][] =>
  Object.entries(getTableColumns(table)).flatMap(([key, { name }]) =>
    bookkeeping.includes(name) ? [] : [[key, name]],
  );

export const columnNamesOf = (table: Table): string[] => shownColumnsOf(table).map(([, name]) => name);

/** The rows as JSON and CSV give them: under the names that the console shows. */
export function recordsOf(table: Table, rows: Row[]): Row[] {
  const columns = shownColumnsOf(table);
  return rows.map((row) => Object.fromEntries(columns.map(([key, name]) => [name, row[key] ?? null])));
}

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

/** Renamed into place, so that a failed write neither passes for a whole file nor destroys the last. */
export function writePrivateFile(file: string, text: string): void {
  const partial = `${file}.part`;
  try {
    writeFileSync(partial, text, { mode: 0o600 });
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new CommandError(`${file} could not be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}
