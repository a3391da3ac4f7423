import { and, eq, gte, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { contactSubmissions as enquiries, outbox } from "../db/schema";
import { log } from "../platform/log";
import type { Channel } from "./channel";
import { isUnqueued } from "./enqueue";
import { isSameEnquiry, isWaitingOn } from "./outbox";
import { alertPolicy, minutesBefore } from "./policy";
import { adviceOn, suppressedCode } from "./send-error";

/** Worst first. */
const states = ["late", "no recipient", "ok"] as const;

type State = (typeof states)[number];

async function stateOf(db: Database, channel: Channel, now: Date): Promise<State> {
  const { name, recipient } = channel;
  const overdue = minutesBefore(now, alertPolicy.stuckAfter.minutes);
  const isOverdue = sql`coalesce(${outbox.queuedAt}, ${enquiries.createdAt}) < ${overdue}`;
  const keepsFailing = and(gte(outbox.tries, alertPolicy.stuckAfter.tries), isNotNull(outbox.lastError));
  const [stuck] = await db
    .select({ code: outbox.lastError })
    .from(outbox)
    .leftJoin(enquiries, isSameEnquiry)
    .where(and(isWaitingOn(channel, now), or(isOverdue, keepsFailing, eq(outbox.lastError, suppressedCode))))
    .limit(1);
  if (!channel.send) return "no recipient";
  // While the cron is down, an enquiry from the command line or the console never gets to the outbox.
  const isMissed = and(isUnqueued, isNull(enquiries.notifiedAt), lt(enquiries.createdAt, overdue));
  const isLate = stuck || (name === "mail" && (await db.$count(enquiries, isMissed)) > 0);
  if (!isLate) return "ok";
  const code = stuck?.code ?? undefined;
  log("health.stuck", { channel: name, recipient, code, advice: adviceOn(recipient, code) });
  return "late";
}

/** The worst state under each channel's key. */
export async function channelStates(db: Database, channels: Channel[]): Promise<Record<string, State>> {
  const entries = [...Map.groupBy(channels, ({ healthKey }) => healthKey)].map(async ([key, group]) => {
    const found = await Promise.all(group.map((channel) => stateOf(db, channel, new Date())));
    return [key, states.find((state) => found.includes(state))];
  });
  return Object.fromEntries(await Promise.all(entries));
}
