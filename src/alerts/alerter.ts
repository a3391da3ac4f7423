import { drizzle } from "drizzle-orm/d1";
import type { Alerter } from "../enquiries/receive";
import { log, logError } from "../platform/log";
import { addressesIn } from "./addresses";
import { channelsOf } from "./all-channels";
import { deliver } from "./deliver";
import { enqueueEnquiries, enqueueSignup } from "./enqueue";
import { mailUnstored } from "./unstored";

/** What receiving an enquiry or a sign-up needs of the alerts. */
export function alerterOf(env: Env): Alerter {
  const [db, channels] = [drizzle(env.DB), channelsOf(env)];
  const deliverNow = (through: typeof channels, reference: string): Promise<void> =>
    deliver(db, through, new Date(), reference).catch((error) => logError("outbox.failed", error));
  return {
    enqueueEnquiry: (draft, where) => enqueueEnquiries(db, channels, new Date(draft.createdAt), { draft, where }),
    enqueueSignup: (reference, where, at) => enqueueSignup(db, channels, reference, where, at),
    tellOfEnquiry({ id, reference }) {
      if (addressesIn(env.MAIL_TO).length === 0)
        log("mail.no_recipient", { id, advice: "The enquiry is stored. Set MAIL_TO to hear of it." });
      return deliverNow(channels, reference);
    },
    tellOfSignup: (reference) =>
      deliverNow(
        channels.filter((channel) => channel.sendSignup),
        reference,
      ),
    tellOfUnstored: (draft) => mailUnstored(env, draft),
  };
}
