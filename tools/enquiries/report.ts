import type { Database } from "../../src/db/database";
import { monthlyReport } from "../../src/db/schema";
import { durationOf } from "../../src/enquiries/details";
import { printJson } from "./output";
import { tableOf } from "./terminal";

type ReportRow = typeof monthlyReport.$inferSelect;

const sections = monthlyReport.section.enumValues;
const mostOfAKind = 10;

const kindOf = ({ month, section }: ReportRow): string => `${month} ${section}`;

/** The largest rows, and one for the rest, which has no median. */
function withRestSummed(rows: ReportRow[]): ReportRow[] {
  const [first, rest] = [rows[0], rows.slice(mostOfAKind)];
  if (!first || rest.length < 2) return rows;
  const sumOf = (column: "count" | "replied"): number => rest.reduce((sum, row) => sum + row[column], 0);
  const sums = { count: sumOf("count"), replied: sumOf("replied"), medianReplyMinutes: null };
  return [...rows.slice(0, mostOfAKind), { ...first, ...sums, name: `(${rest.length} others)` }];
}

function cellsOf({ month, section, name, count, replied, medianReplyMinutes: minutes }: ReportRow): unknown[] {
  const isTotal = section === "leads" || section === "applications";
  const what = isTotal ? `All ${section}` : `By ${section}: ${name ?? "none"}`;
  return [isTotal ? month : "", what, count, replied, minutes === null ? "" : durationOf(minutes)];
}

export async function report(db: Database, json?: boolean): Promise<void> {
  const rows = await db.select().from(monthlyReport);
  rows.sort((a, b) => b.month.localeCompare(a.month) || sections.indexOf(a.section) - sections.indexOf(b.section));
  const renamed = rows.map(({ medianReplyMinutes, ...row }) => ({ ...row, median_reply_minutes: medianReplyMinutes }));
  if (json) return printJson(renamed);
  const kinds = [...new Set(rows.map(kindOf))];
  const shown = kinds.flatMap((kind) => withRestSummed(rows.filter((row) => kindOf(row) === kind)));
  const head = ["Month (UTC)", "", "Count", "Replied", "Median time to a reply"];
  console.log(rows.length > 0 ? tableOf([head, ...shown.map(cellsOf)]) : "There are no leads yet.");
}
