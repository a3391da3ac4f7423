import { and, asc, desc, gt, gte, inArray, type SQL, sql } from "drizzle-orm";
import { among, type Database } from "../../src/db/database";
import { type Enquiry, contactSubmissions as enquiries, subscribers } from "../../src/db/schema";
import type { Status } from "../../src/db/statuses";
import { CommandError } from "../command";
import { searchFor } from "./search";
import { rowsInAPage } from "./tables";
import { shortened } from "./terminal";

export type Subscriber = typeof subscribers.$inferSelect;

export interface Filter {
  status?: Status[];
  topic?: string[];
  since?: string;
  search?: string;
}

const conditionOf = ({ status, topic, since }: Filter): SQL | undefined =>
  and(
    // The plus keeps SQLite on the index that gives the order, so that it need not sort every row for each page.
    status && inArray(sql`+${enquiries.status}`, status),
    topic && among(enquiries.topic, topic),
    since ? gte(enquiries.createdAt, since) : undefined,
  );

/** Every matching row in the order of its id, read a page at a time, as D1 limits the size of an answer. */
async function readAll<Table extends typeof enquiries | typeof subscribers>(
  db: Database,
  table: Table,
  where: SQL | undefined,
): Promise<Table["$inferSelect"][]> {
  const rows: Table["$inferSelect"][] = [];
  for (;;) {
    const last = rows.at(-1);
    const rest = and(last && gt(table.id, last.id), where);
    const page = await db.select().from(table).where(rest).orderBy(asc(table.id)).limit(rowsInAPage);
    rows.push(...(page as Table["$inferSelect"][]));
    if (page.length < rowsInAPage) return rows;
  }
}

export async function findEnquiries(db: Database, filter: Filter = {}): Promise<Enquiry[]> {
  const rows = await readAll(db, enquiries, conditionOf(filter));
  return filter.search ? rows.filter(searchFor(filter.search)) : rows;
}

export async function newestEnquiries(db: Database, filter: Filter, limit: number): Promise<Enquiry[]> {
  if (filter.search || limit > rowsInAPage) {
    const rows = await findEnquiries(db, filter);
    return rows.sort((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id).slice(0, limit);
  }
  const newestFirst = [desc(enquiries.createdAt), desc(enquiries.id)];
  return db
    .select()
    .from(enquiries)
    .where(conditionOf(filter))
    .orderBy(...newestFirst)
    .limit(limit);
}

/** One unknown reference stops the command before it changes anything. */
export async function enquiriesNamed(db: Database, references: string[]): Promise<Enquiry[]> {
  const rows = await readAll(db, enquiries, among(enquiries.reference, references));
  const found = new Set(rows.map(({ reference }) => reference));
  const unknown = references.filter((reference) => !found.has(reference));
  if (unknown.length > 0) throw new CommandError(`There is no enquiry ${shortened(unknown.join(", "), 200)}.`);
  return rows;
}

/** `since` also finds those who have signed up again. */
export function findSubscribers(db: Database, since?: string): Promise<Subscriber[]> {
  const signedUpAt = sql`coalesce(${subscribers.renewedAt}, ${subscribers.createdAt})`;
  return readAll(db, subscribers, since ? gte(signedUpAt, since) : undefined);
}

export const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);
