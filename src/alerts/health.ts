import { and, eq, gte, isNotNull, lt, max, or } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import type { ChannelName } from "../db/channels";
import { contactSubmissions as enquiries, outbox } from "../db/schema";
import { log, logError } from "../platform/log";
import { withTimeout } from "../platform/retry";
import { type Channel, channelsOf } from "./channels";
import { unmailed } from "./enqueue";
import { adviceOn } from "./failure";
import { suppressedCode } from "./mailer";
import { isWaiting } from "./outbox";
import { alertPolicy, minutesBefore } from "./policy";

const longestQueryMs = 5000;

const healthKeys = { mail: "mail", "on-call": "onCall", chat: "chat", receipt: "receipt" } as const;

/** The other channels are there only when they are set up. */
interface Health extends Partial<Record<(typeof healthKeys)[ChannelName], string>> {
  status: "ok" | "failing";
  database: "ok" | "unreadable" | "unwritable";
  mail: "ok" | "late" | "no recipient" | "unknown";
}

async function isStuck(db: DrizzleD1Database, channel: Channel, now: Date): Promise<boolean> {
  const isOverdue = lt(enquiries.createdAt, minutesBefore(now, alertPolicy.stuckAfter.minutes));
  const keepsFailing = and(gte(outbox.tries, alertPolicy.stuckAfter.tries), isNotNull(outbox.lastError));
  const [stuck] = await db
    .select({ code: max(outbox.lastError) })
    .from(outbox)
    .innerJoin(enquiries, eq(enquiries.reference, outbox.reference))
    .where(
      and(
        eq(outbox.channel, channel.name),
        isWaiting(now),
        or(isOverdue, keepsFailing, eq(outbox.lastError, suppressedCode)),
      ),
    )
    .groupBy(outbox.channel);
  // Without the cron, an enquiry that came another way than the form never gets to the outbox.
  const isLate = !!stuck || (channel.name === "mail" && (await db.$count(enquiries, and(unmailed, isOverdue))) > 0);
  const code = stuck?.code ?? null;
  if (isLate) log("health.stuck", { channel: channel.name, code: code ?? undefined, ...adviceOn(channel, code) });
  return isLate;
}

/** Stores an enquiry and deletes it in one transaction, so that nothing else ever sees it. */
export async function takesWrites(database: D1Database): Promise<boolean> {
  const db = drizzle(database);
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

export async function checkHealth(env: Env, isWritable: boolean): Promise<Health> {
  try {
    const db = drizzle(env.DB);
    const reading = Promise.all([
      db.select({ id: outbox.id }).from(outbox).limit(1),
      ...channelsOf(env).map(async (channel) => ({
        [healthKeys[channel.name]]: (await isStuck(db, channel, new Date())) ? "late" : "ok",
      })),
    ]);
    const [, ...states] = await withTimeout(longestQueryMs, reading);
    const channels = Object.assign({ mail: "no recipient" }, ...states);
    const isWell = isWritable && !Object.values(channels).includes("late");
    return { status: isWell ? "ok" : "failing", database: isWritable ? "ok" : "unwritable", ...channels };
  } catch (error) {
    logError("health.unreadable", error);
    return { status: "failing", database: "unreadable", mail: "unknown" };
  }
}
