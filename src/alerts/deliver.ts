import type { Database } from "../db/database";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import type { Channel } from "./channel";
import { type Alert, claim, record } from "./outbox";
import { alertPolicy } from "./policy";
import { codeOf, isRefusal, logFailure } from "./send-error";

const keepsFailing = ({ row }: Alert): boolean => row.tries >= alertPolicy.stuckAfter.tries;

async function sendOne(channel: Channel, alert: Alert): Promise<void> {
  const { row, enquiry, subscriber } = alert;
  if (enquiry) await channel.send?.(enquiry, keepsFailing(alert));
  if (subscriber) await channel.sendSignup?.(subscriber, row.reference, row.queuedAt ?? subscriber.createdAt);
}

async function deliverOn(db: Database, channel: Channel, now: Date, reference?: string): Promise<void> {
  /** Recorded as soon as it ends, so that a run that is cut off repeats only the sends that were under way. */
  async function settle(alerts: Alert[], sending: Promise<void>): Promise<{ isRefused: boolean }> {
    const failure = await sending.catch((error: unknown) => ({ error }));
    if (failure) logFailure(channel.failureEvent, failure.error, channel.recipient);
    else log("alert.sent", { channel: channel.name, count: alerts.length });
    await record(db, channel, alerts, now, failure ? codeOf(failure.error) : undefined);
    return { isRefused: !!failure && isRefusal(failure.error) };
  }

  const claimed = await claim(db, channel, now, reference);
  // A message that is refused joins the digest, so the firm hears of an enquiry whose text can never be sent.
  const needsDigest = await allFinished(
    claimed.map(async (alert) => !alert.row.ownMessageAt || (await settle([alert], sendOne(channel, alert))).isRefused),
  );
  const rest = claimed.filter((_, index) => needsDigest[index]);
  if (reference || !channel.sendDigest || rest.length === 0) return;
  const enquiries = rest.flatMap(({ enquiry }) => enquiry ?? []);
  await settle(rest, channel.sendDigest(enquiries, rest.some(keepsFailing)));
}

/** Sends what is due, or only what is about `reference`. The channels run side by side, so one that hangs delays no other. */
export async function deliver(db: Database, channels: Channel[], now: Date, reference?: string): Promise<void> {
  await allFinished(channels.map(async (channel) => channel.send && deliverOn(db, channel, now, reference)));
}
