import type { Database } from "../db/database";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import type { Attempt, Channel } from "./channel";
import { type Alert, claim, type Outcome, record } from "./outbox";
import { alertPolicy } from "./policy";
import { codeOf, isRefusal, logFailure } from "./send-error";

const attemptOf = (alerts: Alert[], now: Date): Attempt => ({
  now,
  keepsFailing: alerts.some(({ row }) => row.tries >= alertPolicy.stuckAfter.tries),
});

async function sendAlone(channel: Channel, alert: Alert, now: Date): Promise<void> {
  const { row, enquiry, subscriber } = alert;
  if (enquiry) await channel.send?.(enquiry, attemptOf([alert], now));
  if (subscriber)
    await channel.sendSignup?.({ reference: row.reference, at: row.queuedAt ?? subscriber.createdAt, subscriber });
}

async function deliverOn(db: Database, channel: Channel, now: Date, reference?: string): Promise<void> {
  const claimed = await claim(db, channel, now, reference);
  const forDigest = new Set(claimed.filter(({ row }) => !row.aloneAt));
  const outcomes: Outcome[] = [];

  async function attempt(alerts: Alert[], sending: Promise<void>, isDigest: boolean): Promise<void> {
    try {
      await sending;
      log(isDigest ? "alert.digest_sent" : "alert.sent", { channel: channel.name, count: alerts.length });
      outcomes.push({ alerts, isDigest });
    } catch (error) {
      logFailure(channel, error);
      outcomes.push({ alerts, error: codeOf(error) });
      // So the firm also hears of an enquiry whose own message can never be sent.
      if (isRefusal(error)) for (const alert of alerts) forDigest.add(alert);
    }
  }

  const alone = claimed.filter(({ row }) => row.aloneAt);
  await Promise.all(alone.map((alert) => attempt([alert], sendAlone(channel, alert, now), false)));
  const left = claimed.filter((alert) => forDigest.has(alert));
  if (!reference && channel.sendDigest && left.length > 0) {
    const enquiries = left.flatMap(({ enquiry }) => enquiry ?? []);
    await attempt(left, channel.sendDigest(enquiries, attemptOf(left, now)), true);
  }
  await record(db, channel, outcomes, now);
}

/** Sends what is due, or only what is about `reference`. The channels run side by side, so one that hangs delays no other. */
export async function deliver(db: Database, channels: Channel[], now: Date, reference?: string): Promise<void> {
  await allFinished(
    channels.filter((channel) => channel.send).map((channel) => deliverOn(db, channel, now, reference)),
  );
}
