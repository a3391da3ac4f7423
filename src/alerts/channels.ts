import type { ChannelName } from "../db/channels";
import type { Enquiry } from "../db/schema";
import { withAsciiDomain } from "../enquiries/fields";
import { digestLines, enquiryLine, type Headline, postToChat } from "./chat";
import { deskLink, withDeskLinks } from "./desk-link";
import { digestEmail, enquiryEmail } from "./emails";
import { recipientsOf, sendEmail, sendToFirm, sendWithFallback } from "./mailer";
import { receiptEmail } from "./receipt";

export interface Channel {
  name: ChannelName;
  /** The firm's own address, which a log may name. */
  recipient?: string;
  send: (enquiry: Enquiry, now: Date) => Promise<void>;
  /** `first` are the first of `waiting`, in full. A channel without a digest has no hourly limit. */
  sendDigest?: (waiting: Headline[], first: Enquiry[], now: Date) => Promise<void>;
}

const mailChannel = (env: Env, name: ChannelName, to: string): Channel => ({
  name,
  recipient: to,
  send: async (enquiry, now) => sendToFirm(env, to, enquiryEmail(enquiry, await deskLink(env, enquiry.reference, now))),
  sendDigest: async (waiting, first, now) =>
    sendWithFallback(env, to, digestEmail(waiting, await withDeskLinks(env, first, now)), digestEmail(waiting, [])),
});

const chatChannel = (env: Env): Channel => ({
  name: "chat",
  send: (enquiry) => postToChat(env, [enquiryLine(enquiry)]),
  sendDigest: (waiting) => postToChat(env, digestLines(waiting)),
});

const receiptChannel = (env: Env): Channel => ({
  name: "receipt",
  send: (enquiry) => sendEmail(env, withAsciiDomain(enquiry.email), receiptEmail(enquiry)),
});

/** The channels that are set up. */
export function channelsOf(env: Env): Channel[] {
  const { mail, "on-call": onCall } = recipientsOf(env);
  const sendsReceipts = /^(on|true)$/i.test(String(env.MAIL_RECEIPTS).trim()) && (env.MAIL_FROM?.trim() || mail);
  return [
    ...(mail ? [mailChannel(env, "mail", mail)] : []),
    ...(onCall ? [mailChannel(env, "on-call", onCall)] : []),
    ...(env.ALERT_WEBHOOK_URL?.trim() ? [chatChannel(env)] : []),
    ...(sendsReceipts ? [receiptChannel(env)] : []),
  ];
}
