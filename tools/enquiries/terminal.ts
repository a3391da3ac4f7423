import { createInterface } from "node:readline";
import { cleanText } from "../../src/enquiries/fields";
import { osloTime } from "../../src/i18n/oslo-time";
import type { Row } from "./database";

/** Cleaned again here, because a row can also come from the console or a restore. */
export const oneLine = (value: Row[string] | undefined): string => cleanText(String(value ?? "")).replace(/\s+/g, " ");

export const timeOf = (value: Row[string] | undefined): string => (value ? oneLine(osloTime(String(value))) : "");

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export function printColumns(rows: string[][]): void {
  const widths =
    rows[0]?.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)) ?? [];
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    );
}

export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

/** No answer, as from a script, is a no. */
export async function confirms(question: string): Promise<boolean> {
  process.stdout.write(question);
  const input = createInterface({ input: process.stdin, terminal: false });
  const { value = "" } = await input[Symbol.asyncIterator]().next();
  input.close();
  if (!process.stdin.isTTY) console.log();
  return /^(y|yes|j|ja)$/i.test(value.trim());
}

const mostPreviewed = 20;

/** Shows the first of the rows that a command is about to change. */
export function preview(rows: Row[], print: (first: Row[]) => void): void {
  print(rows.slice(0, mostPreviewed));
  if (rows.length > mostPreviewed) console.log(`… and ${rows.length - mostPreviewed} more`);
}
