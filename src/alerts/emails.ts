import type { Enquiry } from "../db/schema";
import { detailsOf, nameOf, oneLine } from "../enquiries/details";
import type { NewEnquiry } from "../enquiries/new-enquiry";
import { findTopic, isUrgent } from "../enquiries/topics";
import { osloTime } from "../i18n/oslo-time";
import { deskLink } from "./desk-link";
import { type Email, headerAddress } from "./mailer";

// What a visitor typed is put on one line, or after all of our lines, so that it cannot pass for one of them.
// None of it is in a subject, which Cloudflare keeps for 31 days, whatever is erased.

export const urgency = (enquiries: { topic: string }[]): string => (enquiries.some(isUrgent) ? "URGENT: " : "");

/** Such as `URGENT: Enquiry KTR-4829`. */
export const headingOf = (enquiry: Pick<Enquiry, "kind" | "topic">, label: string): string =>
  `${urgency([enquiry])}${enquiry.kind === "application" ? "Application" : "Enquiry"} ${label}`;

export const summaryOf = ({ length }: Enquiry[]): string =>
  `Summary: ${length} more ${length === 1 ? "enquiry" : "enquiries"}`;

export const textOf = (...paragraphs: (string | false | null | undefined)[]): string =>
  `${paragraphs.filter(Boolean).join("\n\n")}\n`;

const howToRead = (reference: string): string => `To read it in full: npm run enquiries -- show ${reference} --remote`;

const refused = "The mail service refused a mail with what the visitor typed.";

/** Name and company come first, where a phone shows them under the subject. */
function wholeEmail(enquiry: NewEnquiry, label: string, replyTo?: string, notice?: string): Email {
  const { company, attachment, message } = enquiry;
  const text = textOf(
    oneLine(`From: ${[nameOf(enquiry), company].filter(Boolean).join(", ")}`),
    notice,
    !replyTo && "A reply to this mail does not reach the visitor. Use the details below.",
    detailsOf(enquiry)
      .map(([name, value]) => `${name}: ${value}`)
      .join("\n"),
    attachment && `Sent with the message:\n${attachment.replace(/^/gm, "> ")}`,
    message && `The visitor wrote:\n\n${message}`,
  );
  const subject = oneLine(`${headingOf(enquiry, label)}: ${findTopic(enquiry.topic)?.title ?? enquiry.topic}`);
  return { subject, text, ...(replyTo && { replyTo }) };
}

export function enquiryEmail(enquiry: Enquiry): Email {
  const email = wholeEmail(enquiry, enquiry.reference, headerAddress(enquiry.email));
  return { ...email, fallback: textOf(refused, howToRead(enquiry.reference)) };
}

/** There is no row to refer to, so the fallback is the whole text too. */
export function unstoredEmail(enquiry: NewEnquiry): Email {
  const notice = `The database did not confirm this enquiry, so it is not stored and this mail may be the only copy.
The visitor saw an error, and may send it again. To record it: npm run enquiries -- add --help`;
  const emailWith = (replyTo?: string): Email => wholeEmail(enquiry, "NOT STORED", replyTo, notice);
  return { ...emailWith(headerAddress(enquiry.email)), fallback: emailWith().text };
}

/** The characters that a list's urgent messages share. At four bytes each, they fit in a mail of 5 MiB. */
const roomForMessages = 800_000;

/** Loses the middle, as a phone number is most often at the start or the end. */
function fitted(text: string, most: number): string {
  const characters = [...oneLine(text)];
  if (characters.length > most) characters.splice(most / 2, characters.length - most, " […] ");
  return characters.join("");
}

/** Enough to ring back. Only an urgent one has its text, as a mail full of strangers' words may be taken for junk. */
async function entryOf(env: Env, enquiry: Enquiry, room: number): Promise<string> {
  const { reference, createdAt, topic, company, phone, email, message, attachment } = enquiry;
  const lines = [
    [reference, osloTime(createdAt), topic].join("  "),
    oneLine([nameOf(enquiry), company, phone, email].filter(Boolean).join(", ")),
    isUrgent(enquiry) && `> ${fitted(message || attachment || "", room)}`,
    await deskLink(env, reference),
  ];
  return lines.filter(Boolean).join("\n  ");
}

export type ListLine = string | Enquiry;

/** A mail that lists enquiries among our own lines. */
export async function listEmail(env: Env, subject: string, lines: ListLine[]): Promise<Email> {
  const room = roomForMessages / lines.filter((line) => typeof line !== "string" && isUrgent(line)).length;
  const full = await Promise.all(lines.map((line) => (typeof line === "string" ? line : entryOf(env, line, room))));
  const bare = lines.map((line) => (typeof line === "string" ? line : `${line.reference}  ${line.topic}`));
  const ending = howToRead("<reference>");
  return { subject, text: textOf(full.join("\n"), ending), fallback: textOf(refused, bare.join("\n"), ending) };
}
