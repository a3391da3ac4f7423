import { oneLine } from "../../src/enquiries/details";
import { CommandError } from "../command";

/** Lines of aligned columns. No cell can break its line or steer the terminal. */
export function tableOf(cells: unknown[][]): string {
  const rows = cells.map((row) => row.map(oneLine));
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const lineOf = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => lineOf(row).trimEnd()).join("\n");
}

/** Such as `1 enquiry` and `2 enquiries`. */
export const counted = (count: number, noun: string): string =>
  `${count} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;

export const countedRecords = (enquiries: number, subscriptions: number): string =>
  `${counted(enquiries, "enquiry")} and ${counted(subscriptions, "subscription")}`;

const mostPreviewed = 20;

/** The first of the rows that a command is about to change. */
export function previewOf<Row>(rows: Row[], format: (first: Row[]) => string): string {
  const more = rows.length > mostPreviewed ? `\n… and ${rows.length - mostPreviewed} more` : "";
  return format(rows.slice(0, mostPreviewed)) + more;
}

/** Ctrl-C is a no, and so is the end of a script's input. */
export async function confirmOrStop(question: string, yes: boolean | undefined): Promise<void> {
  if (yes) return;
  const { default: confirm } = await import("@inquirer/confirm");
  const inputEnd = new AbortController();
  process.stdin.once("end", () => setImmediate(() => inputEnd.abort()));
  const context = { input: process.stdin, output: process.stderr, signal: inputEnd.signal };
  const isConfirmed = await confirm({ message: question, default: false }, context).catch(() => false);
  if (!isConfirmed) throw new CommandError("Nothing was changed. A script must give --yes.");
}
