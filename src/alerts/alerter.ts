import { drizzle } from "drizzle-orm/d1";
import type { Alerter } from "../enquiries/receive";
import { log, logError } from "../platform/log";
import { addressesIn } from "./addresses";
import { channelsOf } from "./all-channels";
import { deliver } from "./deliver";
import { enqueueEnquiries, enqueueSignup } from "./enqueue";
import { mailUnstored } from "./unstored";

export function alerterOf(env: Env): Alerter {
  const [db, channels] = [drizzle(env.DB), channelsOf(env)];
  return {
    enqueueEnquiry: (draft, where) => enqueueEnquiries(db, channels, draft.createdAt, { draft, where }),
    enqueueSignup: (reference, where, at) => enqueueSignup(db, channels, reference, where, at),
    async deliver(reference) {
      if (addressesIn(env.MAIL_TO).length === 0)
        log("mail.no_recipient", { advice: "Set MAIL_TO to hear of enquiries." });
      await deliver(db, channels, new Date(), reference).catch((error) => logError("outbox.failed", error));
    },
    mailUnstored: (draft) => mailUnstored(env, draft),
  };
}
