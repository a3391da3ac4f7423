import { sql } from "drizzle-orm";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { type Enquiry, contactSubmissions as enquiries } from "../db/schema";
import { log, logError } from "../platform/log";
import { withRetry } from "../platform/retry";
import { type Channel, channelsOf } from "./channels";
import { codeOf, logFailure } from "./failure";
import { type Claimed, claim, type Outcomes, record, type Wanted } from "./outbox";
import { alertPolicy, messagesARun } from "./policy";

// A digest gives the name and address of this many, and the reference of every one.
const mostInFull = 200;

async function load(db: DrizzleD1Database, claimed: Claimed[]): Promise<Enquiry[]> {
  const references = claimed.slice(0, mostInFull).map(({ reference }) => reference);
  const among = sql`${enquiries.reference} in (select value from json_each(${JSON.stringify(references)}))`;
  const rows = await withRetry(() => db.select().from(enquiries).where(among).all());
  return rows.sort((a, b) => references.indexOf(a.reference) - references.indexOf(b.reference));
}

/** The outcome of one message: `kind` if it went, and else the error's code. */
async function attempt(
  channel: Channel,
  kind: "alone" | "digest",
  count: number,
  sending: Promise<void>,
): Promise<string> {
  try {
    await sending;
    log(kind === "alone" ? "alert.sent" : "alert.digest_sent", { channel: channel.name, count });
    return kind;
  } catch (error) {
    logFailure(channel, error);
    return codeOf(error);
  }
}

async function deliverOn(
  env: Env,
  channel: Channel,
  share: Pick<Wanted, "reference" | "alone" | "rest">,
  now: Date,
): Promise<void> {
  const db = drizzle(env.DB);
  const aloneAnHour = channel.sendDigest ? alertPolicy.messagesAnHour : alertPolicy.receiptsADay;
  const claimed = await claim(db, { ...share, channel: channel.name, aloneAnHour }, now);
  if (claimed.length === 0) return;
  const inFull = await load(db, claimed);

  const outcomes: Outcomes = {};
  const alone = new Set(claimed.filter(({ isAlone }) => isAlone).map(({ reference }) => reference));
  await Promise.all(
    inFull
      .filter(({ reference }) => alone.has(reference))
      .map(async (enquiry) => {
        outcomes[enquiry.reference] = await attempt(channel, "alone", 1, channel.send(enquiry, now));
      }),
  );

  // What has just failed joins the digest, so the firm also hears of an enquiry whose own message can never be sent.
  const isLeft = ({ reference }: { reference: string }): boolean => outcomes[reference] !== "alone";
  const left = claimed.filter(isLeft);
  if (share.rest && channel.sendDigest && left.length > 0) {
    const outcome = await attempt(channel, "digest", left.length, channel.sendDigest(left, inFull.filter(isLeft), now));
    for (const { reference } of left) outcomes[reference] = outcome;
  }
  await record(db, channel.name, outcomes, now);
}

/** Right after the answer. Never throws: what is not sent now waits for the cron. */
export async function deliverNew(env: Env, { id, reference }: Enquiry): Promise<void> {
  const channels = channelsOf(env);
  if (!channels.some(({ name }) => name === "mail"))
    log("mail.no_recipient", { id, advice: "The enquiry is stored. Set MAIL_TO to hear of it." });
  await Promise.all(
    channels.map((channel) =>
      deliverOn(env, channel, { reference, alone: 1, rest: false }, new Date()).catch((error) =>
        logError("outbox.failed", error, { id, channel: channel.name }),
      ),
    ),
  );
}

/** The cron's turn. The channels run side by side, so one that hangs delays no other. */
export async function deliverWaiting(env: Env, now: Date): Promise<void> {
  const results = await Promise.allSettled(
    channelsOf(env).map((channel) =>
      deliverOn(env, channel, { alone: messagesARun[channel.name], rest: !!channel.sendDigest }, now),
    ),
  );
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
