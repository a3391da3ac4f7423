import { and, inArray, lt, type SQL, sql } from "drizzle-orm";
import { sha256 } from "hono/utils/crypto";
import { among, type Database } from "../db/database";
import { deletedLeads, enquiries, erasures, leadFacts, outbox, subscribers } from "../db/schema";
import type { Status } from "../db/statuses";
import { log } from "../platform/log";
import { retention } from "./retention";

/**
 * The same each time that the row is deleted, as it can be again after Time Travel, so it is counted once. It leads back
 * to no reference once the row is gone. 52 bits, which JavaScript can hold.
 */
const countIdOf = async (row: object): Promise<number> =>
  Number.parseInt(String(await sha256(JSON.stringify(row))).slice(0, 13), 16);

/** Deletes for good, in one transaction: a restore leaves them out, and the report still counts them. Resolves to how many. */
export async function eraseEnquiries(db: Database, where: SQL): Promise<number> {
  const { id, reference, fingerprint, createdAt, status } = enquiries;
  const rows = await db
    .select({ id, status, identity: { reference, fingerprint, createdAt } })
    .from(enquiries)
    .where(where);
  if (rows.length === 0) return 0;
  const counted = rows.filter((row) => row.status !== "spam");
  const countIds = await Promise.all(counted.map(async (row) => [row.id, await countIdOf(row.identity)]));
  const ids = rows.map((row) => row.id);
  const isErased = and(where, among(id, ids));
  const references = () => db.select({ key: reference }).from(enquiries).where(isErased);
  const counts = sql`select pair.value ->> 1, ${leadFacts}, null, null from json_each(${JSON.stringify(countIds)}) as pair
    cross join ${enquiries} on ${id} = pair.value ->> 0 where ${where}`;
  const [, , , erased] = await db.batch([
    db.insert(erasures).select(references()).onConflictDoNothing(),
    db.insert(deletedLeads).select(counts).onConflictDoNothing(),
    db.delete(outbox).where(inArray(outbox.reference, references())),
    db.delete(enquiries).where(isErased).returning({ id }),
  ]);
  return erased.length;
}

/** The time alone would not do, as all the rows of an import share it. */
export const subscriberKey = sql<string>`${subscribers.createdAt} || ' ' || coalesce(${subscribers.firstId}, ${subscribers.id})`;

export async function eraseSubscribers(db: Database, where: SQL): Promise<void> {
  const ids = db.select({ id: subscribers.id }).from(subscribers).where(where);
  await db.batch([
    db.insert(erasures).select(sql`select ${subscriberKey} from ${subscribers} where ${where}`).onConflictDoNothing(),
    db.delete(outbox).where(inArray(outbox.subscriberId, ids)),
    db.delete(subscribers).where(where),
  ]);
}

/**
 * The period must have passed both since the status was set and since the enquiry came. A time typed into the console,
 * such as `05.06.2026` or a number, would pass for a very old one, so it must start with a real date.
 */
function hasExpired(status: Status, period: string, now: Date): SQL {
  const isOld = [enquiries.createdAt, enquiries.statusAt].map(
    (time) =>
      sql`date(substr(${time}, 1, 10), '+0 days') = substr(${time}, 1, 10)
        and julianday(${time}, ${period}) < julianday(${now.toISOString()})`,
  );
  return sql`${enquiries.status} = ${status} and ${enquiries.stampedStatus} = ${status} and ${sql.join(isOld, sql` and `)}`;
}

/** Keeps the privacy policy's promise. An enquiry that is `new` or `replied` is never deleted. */
export async function deleteExpired(db: Database, now: Date): Promise<void> {
  const spam = await eraseEnquiries(db, hasExpired("spam", `${retention.spamDays} days`, now));
  const closed = await eraseEnquiries(db, hasExpired("closed", `${retention.closedMonths} months`, now));
  if (spam + closed > 0) log("retention.deleted", { spam, closed });
}

/** Nobody answers or closes what a preview's form stores, so all of it goes. */
export async function emptyPreview(db: Database, now: Date): Promise<void> {
  const longAgo = new Date(now.getTime() - retention.previewDays * 86_400_000).toISOString();
  await eraseEnquiries(db, lt(enquiries.createdAt, longAgo));
  await eraseSubscribers(db, lt(subscribers.createdAt, longAgo));
}
