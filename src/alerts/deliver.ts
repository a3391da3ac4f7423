import type { Database } from "../db/database";
import { log } from "../platform/log";
import { allFinished } from "../platform/retry";
import { channelsOf } from "./all-channels";
import type { Channel } from "./channel";
import { mailChannels } from "./channels/mail";
import { type Alert, claim, record } from "./outbox";
import { alertPolicy } from "./policy";
import { finishRoles, handToMailboxes, rolesOf } from "./roles";
import { codeOf, logFailure } from "./send-error";

const keepsFailing = ({ row }: Alert): boolean => row.tries >= alertPolicy.stuckAfter.tries;

async function sendOne(channel: Channel, alert: Alert): Promise<void> {
  const { row, enquiry, subscriber } = alert;
  if (enquiry) await channel.send(enquiry, keepsFailing(alert));
  if (subscriber) await channel.sendSignup?.(subscriber, row.reference, row.queuedAt ?? subscriber.createdAt);
}

async function deliverOn(db: Database, channel: Channel, now: Date, reference?: string): Promise<void> {
  /** Recorded as soon as it ends, so that a run that is cut off repeats only the sends that were under way. */
  async function settle(alerts: Alert[], sending: Promise<void>): Promise<void> {
    const failure = await sending.catch((error: unknown) => ({ error }));
    if (failure) logFailure(`${channel.reportedAs}.failed`, failure.error, channel.recipient);
    else log("alert.sent", { channel: channel.reportedAs, count: alerts.length });
    await record(db, channel, alerts, now, failure ? codeOf(failure.error) : undefined);
  }

  const claimed = await claim(db, channel, now, reference);
  const { alone = [], together = [] } = Object.groupBy(claimed, ({ row }) => (row.ownMessageAt ? "alone" : "together"));
  await allFinished(alone.map((alert) => settle([alert], sendOne(channel, alert))));
  if (!channel.sendDigest || together.length === 0) return;
  const enquiries = together.flatMap(({ enquiry }) => enquiry ?? []);
  await settle(together, channel.sendDigest(enquiries, together.some(keepsFailing)));
}

async function deliverMail(env: Env, db: Database, now: Date, reference?: string): Promise<void> {
  const [roles, mailboxes] = [rolesOf(env), mailChannels(env)];
  if (mailboxes.length === 0) return;
  await handToMailboxes(db, roles, reference);
  await allFinished(mailboxes.map((channel) => deliverOn(db, channel, now, reference)));
  await finishRoles(db, roles, now, reference);
}

/** Sends what is due, or only what is about `reference`. The channels run side by side, so one that hangs delays no other. */
export async function deliver(env: Env, db: Database, now: Date, reference?: string): Promise<void> {
  const others = channelsOf(env).map((channel) => deliverOn(db, channel, now, reference));
  await allFinished([deliverMail(env, db, now, reference), ...others]);
}
