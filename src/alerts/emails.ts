import type { Enquiry } from "../db/schema";
import { nameOf, onOneLine, typedDetails } from "../enquiries/details";
import type { Draft } from "../enquiries/draft";
import { osloTime } from "../i18n/oslo-time";
import { type Email, headerAddress } from "./mailer";
import { alertPolicy, isUrgent } from "./policy";

// A subject holds only our own words, and the visitor's message comes after every line of ours.

export type Listed = Pick<Enquiry, "reference" | "createdAt" | "topic" | "firstName" | "lastName" | "email"> & {
  deskLink: string | undefined;
};

const howToRead = "To read one in full: npm run enquiries -- show <reference> --remote";

const urgency = (enquiries: { topic: string }[]): string => (enquiries.some(isUrgent) ? "URGENT: " : "");

const textOf = (...paragraphs: string[][]): string =>
  `${paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;

function wholeEnquiry(enquiry: Draft & { reference?: string }, subject: string, lead: string[]): Email {
  const details = {
    Reference: enquiry.reference,
    Topic: enquiry.topic,
    Received: `${osloTime(enquiry.createdAt)} Oslo time`,
    ...typedDetails(enquiry),
    Language: enquiry.language,
    Page: enquiry.sourcePage,
  };
  const lines = Object.entries(details).flatMap(([label, value]) => (value ? [`${label}: ${onOneLine(value)}`] : []));
  return {
    subject: `${urgency([enquiry])}${subject} (${enquiry.topic})`,
    text: textOf(lead, lines, ["The visitor wrote:"], [enquiry.message]),
    replyTo: headerAddress(enquiry.email),
  };
}

export const enquiryEmail = (enquiry: Enquiry, deskLink: string | undefined): Email =>
  wholeEnquiry(
    enquiry,
    `Enquiry ${enquiry.reference}`,
    deskLink ? ["Mark it as replied, closed or spam:", deskLink] : [],
  );

export const unstoredEmail = (draft: Draft): Email =>
  wholeEnquiry(draft, "Enquiry NOT STORED", [
    "The database did not confirm this enquiry, so it is not stored and this mail may be the only copy.",
    "The visitor saw an error, and may send it again. To record it: npm run enquiries -- add --help",
  ]);

const listOf = (enquiries: Listed[]): string[] =>
  enquiries.flatMap((enquiry) => [
    [enquiry.reference, osloTime(enquiry.createdAt), enquiry.topic, nameOf(enquiry), enquiry.email].join("  "),
    ...(enquiry.deskLink ? [`  ${enquiry.deskLink}`] : []),
  ]);

/** Holds nothing that a visitor typed. */
export const referencesOf = (enquiries: Pick<Enquiry, "reference" | "topic">[]): string[] =>
  enquiries.map(({ reference, topic }) => `${reference}  ${topic}`);

/** `listed` are the first of `waiting`. The rest are named by reference alone, which keeps a flood's digest small. */
export function digestEmail(waiting: Pick<Enquiry, "reference" | "topic">[], listed: Listed[]): Email {
  return {
    subject: `${urgency(waiting)}Summary: ${waiting.length} more ${waiting.length === 1 ? "enquiry" : "enquiries"}`,
    text: textOf(
      [
        `These got no mail of their own: over ${alertPolicy.messagesAnHour} came within an hour, or mail could not be sent.`,
        "Urgent ones come first.",
      ],
      listOf(listed),
      referencesOf(waiting.slice(listed.length)),
      [howToRead],
    ),
  };
}

export interface Tally {
  total: number;
  newest: Listed[];
}

const tallyOf = (heading: string, { total, newest }: Tally, list: typeof listOf): string[] => [
  `${heading}: ${total}`,
  ...list(newest),
  ...(total > newest.length ? [`… and ${total - newest.length} more`] : []),
];

export function weeklyEmail(open: Tally, spam: Tally, list: typeof listOf = listOf): Email {
  return {
    subject: `Weekly list: ${open.total} still new, ${spam.total} taken for spam`,
    text: textOf(tallyOf("Still new", open, list), tallyOf("Taken for spam since the last list", spam, list), [
      howToRead,
    ]),
  };
}
