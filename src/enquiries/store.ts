import { and, eq, gt, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import { sha256 } from "hono/utils/crypto";
import type { Database, Statement } from "../db/database";
import { type Enquiry, enquiries, subscribers } from "../db/schema";
import type { Language } from "../i18n/languages";
import { emailKey, textNames } from "./fields";
import type { NewEnquiry } from "./new-enquiry";
import { newReference } from "./reference";

// For this long, the same content on the other side of midnight UTC is a retry too.
const retryWindowMs = 3_600_000;

/** The same for the same content on the same UTC day. */
async function fingerprintOf(enquiry: NewEnquiry, time: Date): Promise<string> {
  const texts = textNames.map((name) => enquiry[name] ?? "");
  const content = [time.toISOString().slice(0, 10), enquiry.topic, enquiry.status === "spam", ...texts];
  return String(await sha256(JSON.stringify(content)));
}

/**
 * Resolves only when D1 has the row. The same content on the same UTC day is the same row, so any try can be repeated.
 * `enqueue` gives more statements for the batch, and `isNew` matches the row only if this batch wrote it.
 */
export async function storeEnquiry(
  db: Database,
  arriving: NewEnquiry & Partial<Pick<Enquiry, "note">>,
  enqueue?: (isNew: SQL | undefined) => Promise<Statement[]>,
): Promise<Enquiry> {
  const shifted = (ms: number): Date => new Date(Date.parse(arriving.createdAt) + ms);
  const today = await fingerprintOf(arriving, shifted(0));
  // Tomorrow's too: a try from before midnight can reach D1 after its own retry.
  const nearby = await Promise.all([-retryWindowMs, retryWindowMs].map((ms) => fingerprintOf(arriving, shifted(ms))));
  const isSame = or(
    eq(enquiries.fingerprint, today),
    and(inArray(enquiries.fingerprint, nearby), gt(enquiries.createdAt, shifted(-retryWindowMs).toISOString())),
  );
  // Taking the stored row's fingerprint makes a repeat conflict with it.
  const fingerprint = sql`coalesce(${db.select({ fingerprint: enquiries.fingerprint }).from(enquiries).where(isSame)}, ${today})`;

  const row = { ...arriving, reference: newReference(), fingerprint };
  const [, [enquiry]] = await db.batch([
    db.insert(enquiries).values(row).onConflictDoNothing(),
    db.select().from(enquiries).where(isSame),
    ...((await enqueue?.(and(eq(enquiries.reference, row.reference), isSame))) ?? []),
  ]);
  if (!enquiry) throw new Error("The reference was taken");
  return enquiry;
}

export interface Consent {
  email: string;
  language: Language;
  consentText: string;
}

/** A known address keeps its first consent, and the latest is recorded beside it. */
export async function storeSubscriber(
  db: Database,
  consent: Consent,
  at: string,
  enqueue: (isThisSubscriber: SQL) => Statement[],
): Promise<void> {
  const key = emailKey(consent.email);
  const upsert = db
    .insert(subscribers)
    .values({ ...consent, emailKey: key, createdAt: at })
    .onConflictDoUpdate({
      target: subscribers.emailKey,
      set: { renewedAt: at, renewedConsentText: consent.consentText },
      // A retry of this same request does not count as signing up again.
      setWhere: ne(subscribers.createdAt, at),
    });
  await db.batch([upsert, ...enqueue(eq(subscribers.emailKey, key))]);
}
