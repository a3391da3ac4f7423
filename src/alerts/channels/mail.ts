import { eq, type SQL } from "drizzle-orm";
import { among } from "../../db/database";
import { contactSubmissions as enquiries } from "../../db/schema";
import { urgentTopics } from "../../enquiries/topics";
import type { Channel } from "../channel";
import { deskLink } from "../desk-link";
import { deskLinkEmail, digestEmail, enquiryEmail } from "../emails";
import { type Mailbox, mailboxesFor, onCallMailboxes } from "../mailboxes";
import { sendEmail, sendWithFallback } from "../mailer";
import { logFailure } from "../send-error";

type Role = Omit<Channel, "name">;

const roleOf = (healthKey: string, failureEvent: string, where: SQL): Role => ({
  healthKey,
  failureEvent,
  admits: () => ({ where }),
  isWantedWhile: () => eq(enquiries.status, "new"),
});

const mailChannel = (env: Env, role: Role, { name, address }: Mailbox): Channel => ({
  ...role,
  name,
  recipient: address,
  async send(enquiry, { now, keepsFailing }) {
    await sendWithFallback(env, address, enquiryEmail(enquiry), keepsFailing);
    const link = await deskLink(env, enquiry.reference, now);
    // Not tried again, which would send the enquiry twice. The next morning's reminder has a link too.
    if (link)
      await sendEmail(env, address, deskLinkEmail(enquiry.reference, link)).catch((error) =>
        logFailure({ failureEvent: "mail.link_failed", recipient: address }, error),
      );
  },
  async sendDigest(waiting, { now, keepsFailing }) {
    await sendWithFallback(env, address, await digestEmail(env, waiting, now), keepsFailing);
  },
});

/** With no address yet, it still has a channel, whose rows wait for one. */
function firmsChannels(env: Env, kind: "enquiry" | "application", name: string): Channel[] {
  const role = roleOf("mail", "mail.failed", eq(enquiries.kind, kind));
  const mailboxes = mailboxesFor(env, kind);
  return mailboxes.length > 0 ? mailboxes.map((mailbox) => mailChannel(env, role, mailbox)) : [{ ...role, name }];
}

/** A channel for each address, so that one that bounces holds up no other. */
export function mailChannels(env: Env): Channel[] {
  const onCall = roleOf("onCall", "mail.on_call_failed", among(enquiries.topic, urgentTopics()));
  return [
    ...firmsChannels(env, "enquiry", "mail"),
    ...firmsChannels(env, "application", "jobs"),
    ...onCallMailboxes(env).map((mailbox) => mailChannel(env, onCall, mailbox)),
  ];
}
