import { eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { contactSubmissions, type Enquiry, subscribers } from "../db/schema";
import type { Language } from "../i18n/languages";
import { withRetry } from "../platform/retry";
import { emailKey, fieldNames, honeypotName } from "./fields";
import { newReference } from "./reference";
import type { EnquiryInput } from "./schema";

async function fingerprintOf(input: EnquiryInput, day: string): Promise<string> {
  const content = JSON.stringify([day, ...fieldNames.map((name) => input[name]), input.topic, input[honeypotName]]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(content));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Resolves only when D1 has the row. The same content on the same UTC day is the same row, so any try can be repeated. */
export async function storeEnquiry(
  database: D1Database,
  input: EnquiryInput,
  language: Language,
): Promise<{ enquiry: Enquiry; isRepeat: boolean }> {
  const db = drizzle(database);
  const { [honeypotName]: isSpam, phone, company, ...fields } = input;
  const createdAt = new Date().toISOString();
  const fingerprint = await fingerprintOf(input, createdAt.slice(0, 10));
  const row = {
    ...fields,
    phone: phone || null,
    company: company || null,
    language,
    fingerprint,
    createdAt,
    status: isSpam ? "spam" : "new",
  } as const;

  const offered: string[] = [];
  return withRetry(async () => {
    const reference = newReference();
    offered.push(reference);
    const [, [enquiry]] = await db.batch([
      db
        .insert(contactSubmissions)
        .values({ ...row, reference })
        .onConflictDoNothing(),
      db.select().from(contactSubmissions).where(eq(contactSubmissions.fingerprint, fingerprint)),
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
