import type { Enquiry } from "../db/schema";
import { detailsOf, nameOf, oneLine, shortened } from "../enquiries/details";
import type { Draft } from "../enquiries/draft";
import { isUrgent, titleOfTopic } from "../enquiries/topics";
import { osloTime } from "../i18n/oslo-time";
import { deskLink } from "./desk-link";
import { type Email, headerAddress } from "./mailer";

// What a visitor typed is put on one line, or after all of our lines, so that it cannot pass for one of them.

export const urgency = (enquiries: { topic: string }[]): string => (enquiries.some(isUrgent) ? "URGENT: " : "");

/** Such as `URGENT: Enquiry KTR-4829`. */
export const headingOf = (enquiry: Pick<Enquiry, "kind" | "topic">, label: string): string =>
  `${urgency([enquiry])}${enquiry.kind === "application" ? "Application" : "Enquiry"} ${label}`;

export const summaryOf = ({ length }: Enquiry[]): string =>
  `Summary: ${length} more ${length === 1 ? "enquiry" : "enquiries"}`;

export const textOf = (...paragraphs: (string | null | undefined)[]): string =>
  `${paragraphs.filter(Boolean).join("\n\n")}\n`;

function subjectOf(enquiry: Draft, label: string): string {
  const typed = [nameOf(enquiry), enquiry.company].map((text) => shortened(text, 60));
  const subject = `${headingOf(enquiry, label)}: ${[titleOfTopic(enquiry.topic), ...typed].filter(Boolean).join(", ")}`;
  // A mail program would decode `=?utf-8?…?=` as RFC 2047 has it, line breaks included.
  return oneLine(subject).replaceAll("=?", "= ?");
}

/** The whole enquiry. The fallback has no Reply-To, which the mail service may refuse. */
export function enquiryEmail(enquiry: Draft, label: string, preface?: string): Email {
  const { attachment, message, email } = enquiry;
  const details = detailsOf(enquiry).map(([name, value]) => `${name}: ${value}`);
  const text = textOf(
    preface,
    details.join("\n"),
    attachment && `Sent with the message:\n${attachment.replace(/^/gm, "> ")}`,
    message && `The visitor wrote:\n\n${message}`,
  );
  const [subject, replyTo] = [subjectOf(enquiry, label), headerAddress(email)];
  const warning = "A reply to this mail does not reach the visitor. Use the details below.";
  const fallback = { subject, text: `${warning}\n\n${text}` };
  return replyTo ? { subject, text, replyTo, fallback } : fallback;
}

/** Enough to ring back. Only an urgent one has some of its text, as a mail full of strangers' words may be taken for junk. */
async function entryOf(env: Env, enquiry: Enquiry): Promise<string> {
  const { reference, createdAt, topic, company, phone, email, message, attachment } = enquiry;
  const lines = [
    [reference, osloTime(createdAt), topic].join("  "),
    oneLine([nameOf(enquiry), company, phone, email].filter(Boolean).join(", ")),
    isUrgent(enquiry) && `> ${shortened(message || attachment, 300)}`,
    await deskLink(env, reference),
  ];
  return lines.filter(Boolean).join("\n  ");
}

export type ListLine = string | Enquiry;

/** A mail that lists enquiries among our own lines. The fallback has nothing that a visitor typed. */
export async function listEmail(env: Env, subject: string, lines: ListLine[]): Promise<Email> {
  const howToRead = "To read one in full: npm run enquiries -- show <reference> --remote";
  const emailOf = (texts: string[]): Email => ({ subject, text: textOf(texts.join("\n"), howToRead) });
  const full = await Promise.all(lines.map((line) => (typeof line === "string" ? line : entryOf(env, line))));
  const bare = lines.map((line) => (typeof line === "string" ? line : `${line.reference}  ${line.topic}`));
  return { ...emailOf(full), fallback: emailOf(bare) };
}
