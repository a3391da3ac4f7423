import { renameSync, rmSync, writeFileSync } from "node:fs";
import { getTableColumns, type Table } from "drizzle-orm";
import { CommandError } from "../command";
import type { Row } from "./tables";

const bookkeeping = ["fingerprint", "notify_tried_at", "stamped_status", "queued_at", "email_key", "first_id"];

export interface Sheet {
  columns: string[];
  rows: Row[];
}

/** The rows as JSON and CSV give them: under the names that the console shows. */
export function sheetOf(table: Table, rows: Row[]): Sheet {
  const shown = Object.entries(getTableColumns(table)).filter(([, { name }]) => !bookkeeping.includes(name));
  return {
    columns: shown.map(([, { name }]) => name),
    rows: rows.map((row) => Object.fromEntries(shown.map(([key, { name }]) => [name, row[key] ?? null]))),
  };
}

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

/** Written under another name first, so that a failed write leaves no half file, and any earlier file stays. */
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
