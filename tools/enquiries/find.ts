import { and, desc, gte, inArray, type SQL, sql } from "drizzle-orm";
import { among, type Database } from "../../src/db/database";
import { type Enquiry, enquiries, type Subscriber, subscribers } from "../../src/db/schema";
import type { Status } from "../../src/db/statuses";
import { shortened } from "../../src/enquiries/details";
import { CommandError } from "../command";
import { searchFor } from "./search";
import { rowsPerPage } from "./tables";

export interface Filter {
  status?: Status[];
  topic?: string[];
  since?: string;
  search?: string;
  /** Keeps the newest. */
  limit?: number;
}

/** The newest rows that match, up to `limit`, oldest first. Read a page at a time, as D1 limits the size of an answer. */
async function findRows<Row extends Enquiry | Subscriber>(
  db: Database,
  table: typeof enquiries | typeof subscribers,
  where: SQL | undefined,
  matches: (row: Row) => boolean = () => true,
  limit = Number.POSITIVE_INFINITY,
): Promise<Row[]> {
  const found: Row[] = [];
  for (let isOlder = sql`true`; found.length < limit; ) {
    const query = db.select().from(table).where(and(where, isOlder));
    const page = (await query.orderBy(desc(table.createdAt), desc(table.id)).limit(rowsPerPage)) as Row[];
    found.push(...page.filter(matches));
    const last = page[rowsPerPage - 1];
    if (!last) break;
    isOlder = sql`(${table.createdAt}, ${table.id}) < (${last.createdAt}, ${last.id})`;
  }
  return found.slice(0, limit).reverse();
}

export function findEnquiries(db: Database, { status, topic, since, search, limit }: Filter = {}): Promise<Enquiry[]> {
  const where = and(
    // The plus keeps SQLite on the index that gives the order, so that it need not sort every row for each page.
    status && inArray(sql`+${enquiries.status}`, status),
    topic && among(enquiries.topic, topic),
    since ? gte(enquiries.createdAt, since) : undefined,
  );
  return findRows(db, enquiries, where, search ? searchFor(search) : undefined, limit);
}

/** One unknown reference stops the command before it changes anything. */
export async function enquiriesNamed(db: Database, references: string[]): Promise<Enquiry[]> {
  const rows = await findRows<Enquiry>(db, enquiries, among(enquiries.reference, references));
  const found = new Set(rows.map(({ reference }) => reference));
  const unknown = references.filter((reference) => !found.has(reference));
  if (unknown.length > 0) throw new CommandError(`There is no enquiry ${shortened(unknown.join(", "), 200)}.`);
  return rows;
}

/** `since` also finds those who have signed up again. */
export function findSubscribers(db: Database, since?: string): Promise<Subscriber[]> {
  const signedUpAt = sql`coalesce(${subscribers.renewedAt}, ${subscribers.createdAt})`;
  return findRows(db, subscribers, since ? gte(signedUpAt, since) : undefined);
}

export const idsOf = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);
