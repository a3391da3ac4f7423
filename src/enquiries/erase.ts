import { and, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { deletedLeads, contactSubmissions as enquiries, erasures, leadFacts, outbox, subscribers } from "../db/schema";

/** Deletes for good, in one transaction: a restore leaves them out, and the report still counts them. Resolves to how many. */
export async function eraseEnquiries(db: Database, where: SQL): Promise<number> {
  const references = () => db.select({ key: enquiries.reference }).from(enquiries).where(where);
  const isCounted = and(where, ne(enquiries.status, "spam"));
  const [, , , erased] = await db.batch([
    db.insert(erasures).select(references()).onConflictDoNothing(),
    // 53 random bits, which JavaScript can hold.
    db.insert(deletedLeads).select(sql`select random() >> 11, ${leadFacts} from ${enquiries} where ${isCounted}`),
    db.delete(outbox).where(inArray(outbox.reference, references())),
    db.delete(enquiries).where(where).returning({ id: enquiries.id }),
  ]);
  return erased.length;
}

export async function eraseSubscribers(db: Database, where: SQL): Promise<void> {
  const keys = db.select({ key: subscribers.createdAt }).from(subscribers).where(where);
  const ids = db.select({ id: subscribers.id }).from(subscribers).where(where);
  await db.batch([
    db.insert(erasures).select(keys).onConflictDoNothing(),
    db.delete(outbox).where(inArray(outbox.subscriberId, ids)),
    db.delete(subscribers).where(where),
  ]);
}
