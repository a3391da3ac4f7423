import { and, eq, gte, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries, outbox } from "../db/schema";
import { log, logError } from "../platform/log";
import { withTimeout } from "../platform/retry";
import type { Channel } from "./channel";
import { isUnqueued } from "./enqueue";
import { isWaitingOn, ofItsEnquiry } from "./outbox";
import { alertPolicy, minutesBefore } from "./policy";
import { adviceOn, suppressedCode } from "./send-error";

const longestQueryMs = 5000;

/** Worst first. */
const states = ["late", "no recipient", "ok"] as const;

type State = (typeof states)[number];

async function stateOf(db: Database, channel: Channel, now: Date): Promise<State> {
  const overdue = minutesBefore(now, alertPolicy.stuckAfter.minutes);
  const isOverdue = sql`coalesce(${outbox.queuedAt}, ${enquiries.createdAt}) < ${overdue}`;
  const keepsFailing = and(gte(outbox.tries, alertPolicy.stuckAfter.tries), isNotNull(outbox.lastError));
  const [stuck] = await db
    .select({ code: outbox.lastError })
    .from(outbox)
    .leftJoin(enquiries, ofItsEnquiry)
    .where(and(isWaitingOn(channel, now), or(isOverdue, keepsFailing, eq(outbox.lastError, suppressedCode))))
    .limit(1);
  if (!channel.send) return "no recipient";
  // Without the cron, an enquiry that came another way than the form never gets to the outbox.
  const isForgotten = and(isUnqueued, isNull(enquiries.notifiedAt), lt(enquiries.createdAt, overdue));
  if (!stuck && !(channel.name === "mail" && (await db.$count(enquiries, isForgotten)) > 0)) return "ok";
  const [{ name, recipient }, code] = [channel, stuck?.code ?? null];
  log("health.stuck", { channel: name, recipient, code: code ?? undefined, ...adviceOn(recipient, code) });
  return "late";
}

/** Stores an enquiry and deletes it in one transaction, so that nothing else ever sees it. */
export async function takesWrites(db: Database): Promise<boolean> {
  const text = "health check";
  // A negative id leaves the count of real ones alone.
  const probe = {
    id: -1,
    reference: text,
    fingerprint: text,
    firstName: text,
    lastName: text,
    email: text,
    message: text,
  };
  try {
    const writing = db.batch([
      db.insert(enquiries).values(probe),
      db.delete(enquiries).where(eq(enquiries.id, probe.id)),
    ]);
    await withTimeout(longestQueryMs, writing);
    return true;
  } catch (error) {
    logError("health.unwritable", error);
    return false;
  }
}

/** The worst state under each channel's key, or nothing if D1 cannot be read. */
export async function channelStates(db: Database, channels: Channel[]): Promise<Record<string, State> | undefined> {
  try {
    const reading = [...Map.groupBy(channels, ({ healthKey }) => healthKey)].map(async ([key, group]) => {
      const found = await Promise.all(group.map((channel) => stateOf(db, channel, new Date())));
      return [key, states.find((state) => found.includes(state))];
    });
    return Object.fromEntries(await withTimeout(longestQueryMs, Promise.all(reading)));
  } catch (error) {
    logError("health.unreadable", error);
    return undefined;
  }
}
