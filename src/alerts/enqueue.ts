import { and, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { Database, Statement } from "../db/database";
import { enquiries, subscribers } from "../db/schema";
import type { NewEnquiry } from "../enquiries/new-enquiry";
import { classify } from "../enquiries/topics";
import { channelsOf } from "./all-channels";
import { insertIntoOutbox } from "./outbox";
import { nameNumberedMailboxes, rolesOf } from "./roles";

/** Spam is queued if it ever stops being spam. Naming the other statuses lets the index find the rows. */
export const isUnqueued = and(inArray(enquiries.status, ["new", "replied", "closed"]), isNull(enquiries.queuedAt));

/** For the batch that stores an enquiry. It is queued once, so a channel that is turned on later gets no old ones. */
export async function enqueueEnquiries(
  env: Env,
  db: Database,
  queuedAt: string,
  arriving?: { enquiry: NewEnquiry; where: SQL | undefined },
): Promise<Statement[]> {
  const isDue = and(isUnqueued, arriving?.where);
  const queues = [...rolesOf(env), ...channelsOf(env)];
  const rules = await Promise.all(queues.map((queue) => queue.takes?.(arriving?.enquiry)));
  const inserts = queues.map(({ name: channel }, index) => {
    const { where, recipientHash } = rules[index] ?? {};
    const row = { reference: enquiries.reference, channel, recipientHash, queuedAt };
    return insertIntoOutbox(db, row, sql`from ${enquiries} where ${and(isDue, where)}`);
  });
  return [...inserts, db.update(enquiries).set({ queuedAt }).where(isDue)];
}

/** Queues what the command line or the console stored, and what is no longer spam. */
export async function enqueueMissed(env: Env, db: Database, now: Date): Promise<void> {
  await nameNumberedMailboxes(db, rolesOf(env));
  await db.batch([classify(db), ...(await enqueueEnquiries(env, db, now.toISOString()))]);
}

export function enqueueSignup(env: Env, db: Database, reference: string, where: SQL, queuedAt: string): Statement[] {
  const row = { reference, subscriberId: subscribers.id, queuedAt };
  return channelsOf(env)
    .filter((channel) => channel.sendSignup)
    .map(({ name }) => insertIntoOutbox(db, { ...row, channel: name }, sql`from ${subscribers} where ${where}`));
}
