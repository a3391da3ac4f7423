import { and, eq, gt, inArray, or, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { type Enquiry, contactSubmissions as enquiries, subscribers } from "../db/schema";
import type { Language } from "../i18n/languages";
import { withRetry } from "../platform/retry";
import type { Draft } from "./draft";
import { emailKey } from "./fields";
import { fingerprintOf } from "./fingerprint";
import { newReference } from "./reference";

// For this long, the same content on the other side of midnight UTC is a retry too.
const retryWindowMs = 3_600_000;

/** More statements for the batch. `isNew` matches the enquiry's row only if this batch wrote it. */
export type Alongside = (db: DrizzleD1Database, isNew: SQL) => BatchItem<"sqlite">[];

/** Resolves only when D1 has the row. The same content on the same UTC day is the same row, so any try can be repeated. */
export async function storeEnquiry(
  database: D1Database,
  draft: Draft,
  alongside: Alongside,
): Promise<{ enquiry: Enquiry; isRepeat: boolean }> {
  const db = drizzle(database);
  const shifted = (ms: number): Date => new Date(Date.parse(draft.createdAt) + ms);
  const today = await fingerprintOf(draft, shifted(0));
  // Tomorrow's too: a try from before midnight can reach D1 after its own retry.
  const nearby = await Promise.all([-retryWindowMs, retryWindowMs].map((ms) => fingerprintOf(draft, shifted(ms))));
  const isSame = or(
    eq(enquiries.fingerprint, today),
    and(inArray(enquiries.fingerprint, nearby), gt(enquiries.createdAt, shifted(-retryWindowMs).toISOString())),
  );
  // Taking the stored row's fingerprint makes a repeat conflict with it.
  const fingerprint = sql`coalesce(${db.select({ fingerprint: enquiries.fingerprint }).from(enquiries).where(isSame)}, ${today})`;

  const offered: string[] = [];
  return withRetry(async () => {
    const reference = newReference();
    offered.push(reference);
    const [, [enquiry]] = await db.batch([
      db
        .insert(enquiries)
        .values({ ...draft, reference, fingerprint })
        .onConflictDoNothing(),
      db.select().from(enquiries).where(isSame),
      ...alongside(db, sql`${eq(enquiries.reference, reference)} and ${isSame}`),
    ]);
    if (!enquiry) throw new Error("The reference was taken");
    return { enquiry, isRepeat: !offered.includes(enquiry.reference) };
  });
}

/** A known address keeps its first consent. */
export async function storeSubscriber(
  database: D1Database,
  subscriber: { email: string; language: Language; consentText: string },
): Promise<void> {
  const row = { ...subscriber, emailKey: emailKey(subscriber.email), createdAt: new Date().toISOString() };
  await withRetry(async () => drizzle(database).insert(subscribers).values(row).onConflictDoNothing());
}
