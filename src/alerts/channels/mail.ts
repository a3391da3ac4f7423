import { and, eq } from "drizzle-orm";
import { enquiries } from "../../db/schema";
import type { Channel } from "../channel";
import { deskLink } from "../desk-link";
import { enquiryEmail, listEmail, summaryOf, textOf, urgency } from "../emails";
import { sendEmail } from "../mailer";
import { alsoWaitsOn } from "../outbox";
import { alertPolicy } from "../policy";
import { type Mailbox, mailboxesOf } from "../roles";
import { logFailure } from "../send-error";

const digestPreface = `These got no mail of their own, as over ${alertPolicy.messagesPerHour} came within an hour. Urgent ones come first.\n`;

/** In a mail of its own, with no Reply-To, because a reply to the enquiry's mail quotes all of it to the visitor. */
async function mailDeskLink(env: Env, address: string, reference: string): Promise<void> {
  const link = await deskLink(env, reference);
  if (!link) return;
  const offer = `Mark ${reference} as replied, closed or spam, or add a note:\n${link}`;
  const email = { subject: `Mark ${reference}`, text: textOf(offer, "Keep this link within the firm.") };
  // Not tried again, which would send the enquiry twice. The morning mail has a link too.
  await sendEmail(env, address, email).catch((error) => logFailure("mail.link_failed", error, address));
}

function mailChannel(env: Env, { name, address, roles }: Mailbox): Channel {
  const answers = roles.some((role) => role.answers);
  const roleNames = roles.map((role) => role.name);
  return {
    name,
    recipient: address,
    reportedAs: answers ? "mail" : "onCall",
    setsNotifiedAt: answers,
    waitsWhile: () => and(eq(enquiries.status, "new"), alsoWaitsOn(roleNames)),
    async send(enquiry, keepsFailing) {
      await sendEmail(env, address, enquiryEmail(enquiry), keepsFailing);
      await mailDeskLink(env, address, enquiry.reference);
    },
    async sendDigest(waiting, keepsFailing) {
      const email = await listEmail(env, urgency(waiting) + summaryOf(waiting), [digestPreface, ...waiting]);
      await sendEmail(env, address, email, keepsFailing);
    },
  };
}

/** A channel for each address, so that one that bounces holds up no other. */
export const mailChannels = (env: Env): Channel[] => mailboxesOf(env).map((mailbox) => mailChannel(env, mailbox));
