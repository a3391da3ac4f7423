import { and, eq, gte, isNotNull, lt, or, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { enquiries, outbox } from "../db/schema";
import { log } from "../platform/log";
import { queuesOf } from "./all-channels";
import type { Queue } from "./channel";
import { isUnqueued } from "./enqueue";
import { isSameEnquiry, isWaitingOn } from "./outbox";
import { alertPolicy, minutesBefore } from "./policy";
import { rolesOf } from "./roles";
import { adviceOn, suppressedCode } from "./send-error";

type States = Partial<Record<Queue["reportedAs"], "ok" | "no recipient" | "late">>;

async function isStuck(db: Database, queue: Queue, now: Date, overdue: string): Promise<boolean> {
  const isOverdue = sql`coalesce(${outbox.queuedAt}, ${enquiries.createdAt}) < ${overdue}`;
  const keepsFailing = and(gte(outbox.tries, alertPolicy.stuckAfter.tries), isNotNull(outbox.lastError));
  const [stuck] = await db
    .select({ code: outbox.lastError })
    .from(outbox)
    .leftJoin(enquiries, isSameEnquiry)
    .where(and(isWaitingOn(queue, now), or(isOverdue, keepsFailing, eq(outbox.lastError, suppressedCode))))
    .limit(1);
  const [{ reportedAs: channel, recipient }, code] = [queue, stuck?.code ?? undefined];
  if (stuck) log("health.stuck", { channel, recipient, code, advice: adviceOn(recipient, code) });
  return !!stuck;
}

/** The worst state under each key. */
export async function alertStates(env: Env, db: Database, now: Date): Promise<States> {
  const overdue = minutesBefore(now, alertPolicy.stuckAfter.minutes);
  const vacant = rolesOf(env).flatMap(({ name, addresses }) => (addresses.length === 0 ? name : []));
  const queues = queuesOf(env).filter(({ name }) => !vacant.includes(name));
  const [missed, ...stuck] = await Promise.all([
    // While the cron is down, an enquiry from the command line or the console never gets to the outbox.
    db.$count(enquiries, and(isUnqueued, lt(enquiries.createdAt, overdue))),
    ...queues.map((queue) => isStuck(db, queue, now, overdue)),
  ]);
  const states: States = { mail: vacant.length > 0 ? "no recipient" : missed > 0 ? "late" : "ok" };
  for (const [index, { reportedAs }] of queues.entries())
    states[reportedAs] = stuck[index] ? "late" : (states[reportedAs] ?? "ok");
  return states;
}
