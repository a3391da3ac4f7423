import { eq } from "drizzle-orm";
import { among } from "../../db/database";
import { contactSubmissions as enquiries } from "../../db/schema";
import { urgentTopics } from "../../enquiries/topics";
import type { Channel } from "../channel";
import { deskLink } from "../desk-link";
import { enquiryEmail, listEmail, summaryOf, textOf, urgency } from "../emails";
import { type Mailbox, mailboxesFor, onCallMailboxes } from "../mailboxes";
import { sendEmail } from "../mailer";
import { alertPolicy } from "../policy";
import { logFailure } from "../send-error";

const digestPreface = `These got no mail of their own: over ${alertPolicy.messagesPerHour} came within an hour, or the mail was refused.
Urgent ones come first.
`;

/** In a mail of its own, with no Reply-To, because a reply to the enquiry's mail quotes all of it to the visitor. */
async function mailDeskLink(env: Env, address: string, reference: string): Promise<void> {
  const link = await deskLink(env, reference);
  if (!link) return;
  const offer = `Mark ${reference} as replied, closed or spam, or add a note:\n${link}`;
  const email = { subject: `Mark ${reference}`, text: textOf(offer, "Keep this link within the firm.") };
  // Not tried again, which would send the enquiry twice. The next morning's reminder has a link too.
  await sendEmail(env, address, email).catch((error) => logFailure("mail.link_failed", error, address));
}

const mailChannel = (env: Env, shared: Omit<Channel, "name">, { name, address }: Mailbox): Channel => ({
  ...shared,
  name,
  recipient: address,
  async send(enquiry, keepsFailing) {
    await sendEmail(env, address, enquiryEmail(enquiry, enquiry.reference), keepsFailing);
    await mailDeskLink(env, address, enquiry.reference);
  },
  async sendDigest(waiting, keepsFailing) {
    const email = await listEmail(env, urgency(waiting) + summaryOf(waiting), [digestPreface, ...waiting]);
    await sendEmail(env, address, email, keepsFailing);
  },
});

/** With no address yet, there is still one channel, whose rows wait for it. */
function channelsFor(env: Env, kind: "enquiry" | "application", name: string): Channel[] {
  const where = eq(enquiries.kind, kind);
  const shared = { healthKey: "mail", failureEvent: "mail.failed", queues: () => ({ where }) };
  const channels = mailboxesFor(env, kind).map((mailbox) => mailChannel(env, shared, mailbox));
  return channels.length > 0 ? channels : [{ ...shared, name }];
}

/** A channel for each address, so that one that bounces holds up no other. */
export function mailChannels(env: Env): Channel[] {
  const where = among(enquiries.topic, urgentTopics());
  const onCall = { healthKey: "onCall", failureEvent: "mail.on_call_failed", queues: () => ({ where }) };
  return [
    ...channelsFor(env, "enquiry", "mail"),
    ...channelsFor(env, "application", "jobs"),
    ...onCallMailboxes(env).map((mailbox) => mailChannel(env, onCall, mailbox)),
  ];
}
