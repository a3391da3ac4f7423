import type { Enquiry } from "../db/schema";
import { withAsciiDomain } from "../enquiries/fields";
import { osloTime } from "../i18n/oslo-time";
import { mailPolicy } from "./mail-policy";

export interface Email {
  subject: string;
  text: string;
  replyTo?: string;
}

export type Listed = Pick<Enquiry, "reference" | "createdAt" | "topic" | "firstName" | "lastName" | "email">;

export const isUrgent = ({ topic }: Pick<Enquiry, "topic">): boolean => topic === mailPolicy.urgentTopic;

/** A line break in a name must not pass for a line of ours. */
const oneLine = (text: string): string => text.replace(/\s+/g, " ");

const nameOf = ({ firstName, lastName }: Listed): string => oneLine(`${firstName} ${lastName}`);

const howToRead = "To read one in full: npm run enquiries -- show <reference> --remote";

/** The subject holds only our own words. The visitor's text comes last, after every line of ours. */
export function enquiryEmail(enquiry: Enquiry): Email {
  const details = {
    Reference: enquiry.reference,
    Topic: enquiry.topic,
    Received: `${osloTime(enquiry.createdAt)} Oslo time`,
    Name: nameOf(enquiry),
    Email: enquiry.email,
    Phone: enquiry.phone,
    Company: enquiry.company,
    Language: enquiry.language,
    Page: enquiry.sourcePage,
  };
  const lines = Object.entries(details).flatMap(([label, value]) => (value ? [`${label}: ${oneLine(value)}`] : []));
  // Not every mail server takes a header with `blåbær@…`, and the firm must hear of that enquiry too.
  const replyTo = withAsciiDomain(enquiry.email);
  return {
    subject: `${isUrgent(enquiry) ? "URGENT: " : ""}Enquiry ${enquiry.reference} (${enquiry.topic})`,
    text: [...lines, "", "The visitor wrote:", "", enquiry.message, ""].join("\n"),
    ...(/^[!-~]+$/.test(replyTo) && { replyTo }),
  };
}

function listOf(enquiries: Listed[], total: number): string[] {
  const lines = enquiries.map((enquiry) =>
    [enquiry.reference, osloTime(enquiry.createdAt), enquiry.topic, nameOf(enquiry), enquiry.email].join("  "),
  );
  return total > lines.length ? [...lines, `… and ${total - lines.length} more`] : lines;
}

export function summaryEmail(enquiries: Listed[]): Email {
  return {
    subject: `Summary: ${enquiries.length} more ${enquiries.length === 1 ? "enquiry" : "enquiries"}`,
    text: [
      `More than ${mailPolicy.mailsAnHour} enquiries came within an hour, so these got no mail of their own.`,
      "",
      ...listOf(enquiries, 0),
      "",
      howToRead,
      "",
    ].join("\n"),
  };
}

export interface Tally {
  total: number;
  newest: Listed[];
}

export function weeklyEmail(open: Tally, spam: Tally): Email {
  return {
    subject: `Weekly list: ${open.total} still new, ${spam.total} taken for spam`,
    text: [
      `Still new: ${open.total}`,
      ...listOf(open.newest, open.total),
      "",
      `Taken for spam since the last list: ${spam.total}`,
      ...listOf(spam.newest, spam.total),
      "",
      howToRead,
      "",
    ].join("\n"),
  };
}
