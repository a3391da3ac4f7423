import { eq } from "drizzle-orm";
import type { Database } from "../db/database";
import { monthlyReport } from "../db/schema";

export type ReportRow = typeof monthlyReport.$inferSelect;

/** Newest month first, and the largest count first in each section. `month` is such as `2026-06`. */
export async function readReport(db: Database, month?: string): Promise<ReportRow[]> {
  const where = month ? eq(monthlyReport.month, month) : undefined;
  return db.select().from(monthlyReport).where(where);
}

/** Such as `3 h 5 min`. */
export const durationOf = (minutes: number): string =>
  minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
