import type { Enquiry } from "../db/schema";
import { nameOf, onOneLine, typedDetails } from "../enquiries/details";
import type { Draft } from "../enquiries/draft";
import { isUrgent, titleOfTopic } from "../enquiries/topics";
import { osloTime } from "../i18n/oslo-time";
import { deskLink } from "./desk-link";
import { type Email, headerAddress } from "./mailer";
import { alertPolicy } from "./policy";

// A line break in what a visitor typed must not pass for a line of ours. So it stands on one line, or after all of ours.

export const howToRead = "To read one in full: npm run enquiries -- show <reference> --remote";

export const urgency = (enquiries: { topic: string }[]): string => (enquiries.some(isUrgent) ? "URGENT: " : "");

export const nounFor = ({ kind }: Pick<Enquiry, "kind">): string =>
  kind === "application" ? "Application" : "Enquiry";

export const summaryOf = ({ length }: Enquiry[]): string =>
  `Summary: ${length} more ${length === 1 ? "enquiry" : "enquiries"}`;

export const textOf = (...paragraphs: string[][]): string =>
  `${paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;

function shortLine(text: string, limit: number): string {
  const characters = [...onOneLine(text)];
  return characters.slice(0, limit).join("") + (characters.length > limit ? "…" : "");
}

function subjectOf(enquiry: Draft, label: string): string {
  const typed = [nameOf(enquiry), enquiry.company ?? ""].map((text) => shortLine(text, 60));
  const subject = `${nounFor(enquiry)} ${label}: ${[titleOfTopic(enquiry.topic), ...typed].filter(Boolean).join(", ")}`;
  // A mail program would decode `=?utf-8?…?=` as RFC 2047 has it, line breaks included.
  return urgency([enquiry]) + onOneLine(subject).replaceAll("=?", "= ?");
}

/** The whole enquiry, and the same without Reply-To, which the mail service may refuse. */
function wholeEnquiry(enquiry: Draft & { reference?: string }, label: string, lead: string[] = []): [Email, Email?] {
  const details = {
    Reference: enquiry.reference,
    Topic: enquiry.topic,
    Received: `${osloTime(enquiry.createdAt)} Oslo time`,
    ...typedDetails(enquiry),
    Language: enquiry.language,
    Page: enquiry.sourcePage,
    Campaign: enquiry.campaign,
  };
  const lines = Object.entries(details).flatMap(([name, value]) => (value ? [`${name}: ${onOneLine(value)}`] : []));
  const attached = enquiry.attachment ? ["Sent with the message:", enquiry.attachment.replace(/^/gm, "> ")] : [];
  const written = enquiry.message ? ["The visitor wrote:", "", enquiry.message] : [];
  const body = [lead, lines, attached, written];
  const subject = subjectOf(enquiry, label);
  const warning = "A reply to this mail does not reach the visitor. Use the details below.";
  const withoutReplyTo = { subject, text: textOf([warning], ...body) };
  const replyTo = headerAddress(enquiry.email);
  return replyTo ? [{ subject, text: textOf(...body), replyTo }, withoutReplyTo] : [withoutReplyTo];
}

export const enquiryEmail = (enquiry: Enquiry): [Email, Email?] => wholeEnquiry(enquiry, enquiry.reference);

export const unstoredEmail = (draft: Draft): [Email, Email?] =>
  wholeEnquiry(draft, "NOT STORED", [
    "The database did not confirm this enquiry, so it is not stored and this mail may be the only copy.",
    "The visitor saw an error, and may send it again. To record it: npm run enquiries -- add --help",
  ]);

/** A mail of its own, with no Reply-To, because a reply to the enquiry's mail quotes all of it to the visitor. */
export const deskLinkEmail = (reference: string, link: string): Email => ({
  subject: `Mark ${reference}`,
  text: textOf(
    [`Mark ${reference} as replied, closed or spam, or add a note:`, link],
    ["Keep this link within the firm."],
  ),
});

/** Enough to ring back. Only an urgent one has some of its text, as a mail full of strangers' words may be taken for junk. */
async function entryOf(env: Env, enquiry: Enquiry, now: Date): Promise<string> {
  const { reference, createdAt, topic, company, phone, email, message, attachment } = enquiry;
  const lines = [
    [reference, osloTime(createdAt), topic].join("  "),
    onOneLine([nameOf(enquiry), company, phone, email].filter(Boolean).join(", ")),
    isUrgent(enquiry) && `> ${shortLine(message || (attachment ?? ""), 300)}`,
    await deskLink(env, reference, now),
  ];
  return lines.filter(Boolean).join("\n  ");
}

/** How a list names its enquiries. */
export type Listing = (enquiries: Enquiry[]) => Promise<string[]>;

/** A list in full, and the same with nothing that a visitor typed, in case the first is refused. */
export const listEmail = (env: Env, now: Date, write: (list: Listing) => Promise<Email>): Promise<[Email, Email]> =>
  Promise.all([
    write((enquiries) => Promise.all(enquiries.map((enquiry) => entryOf(env, enquiry, now)))),
    write(async (enquiries) => enquiries.map(({ reference, topic }) => `${reference}  ${topic}`)),
  ]);

export const digestEmail = (env: Env, enquiries: Enquiry[], now: Date): Promise<[Email, Email]> =>
  listEmail(env, now, async (list) => ({
    subject: urgency(enquiries) + summaryOf(enquiries),
    text: textOf(
      [
        `These got no mail of their own: over ${alertPolicy.messagesAnHour} came within an hour, or the mail was refused.`,
        "Urgent ones come first.",
      ],
      await list(enquiries),
      [howToRead],
    ),
  }));
