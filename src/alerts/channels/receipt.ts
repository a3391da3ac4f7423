import { and, eq, gt, notInArray, sql } from "drizzle-orm";
import { sha256 } from "hono/utils/crypto";
import { type Enquiry, enquiries, outbox } from "../../db/schema";
import { mailboxKey, withAsciiDomain } from "../../enquiries/fields";
import type { NewEnquiry } from "../../enquiries/new-enquiry";
import { findTopic } from "../../enquiries/topics";
import { asLanguage, defaultLanguage } from "../../i18n/languages";
import { stringsIn } from "../../i18n/strings";
import { siteIn } from "../../site/site";
import type { Channel, QueueRule } from "../channel";
import { textOf } from "../emails";
import { type Email, headerAddress, sendEmail, senderOf } from "../mailer";
import { minutesBefore } from "../policy";
import { suppressedCode } from "../send-error";

export const receiptsPerDay = 100;

/** The mail service's codes for an address that no later try will reach. */
const badAddressCodes = [suppressedCode, "E_VALIDATION_ERROR", "E_DELIVERY_FAILED"];

const dayBefore = (time: Date): string => minutesBefore(time, 24 * 60);

/** Anyone can type another's address, so a receipt holds nothing that was typed. */
function receiptEmail(enquiry: Enquiry): Email {
  const { reference } = enquiry;
  const language = asLanguage(enquiry.language) ?? defaultLanguage;
  const { receipt } = stringsIn(language);
  const { name, email, incidentLine, origin, promises } = siteIn(language).company;
  const isApplication = enquiry.kind === "application";
  const job = findTopic(enquiry.topic, language)?.title;
  const paragraphs = isApplication
    ? [job ? receipt.application.received({ reference, job }) : receipt.application.receivedWithoutJob({ reference })]
    : [
        receipt.received({ reference, replyTime: promises.replyTime }),
        incidentLine && receipt.urgent({ phone: incidentLine.phone }),
      ];
  return {
    subject: (isApplication ? receipt.application : receipt).subject({ name, reference }),
    text: textOf(...paragraphs, receipt.notYou(), `${name}\n${origin}`),
    replyTo: email,
    // Keeps an out-of-office reply from answering it (RFC 3834).
    headers: { "Auto-Submitted": "auto-replied" },
  };
}

/** Both limits are checked in the insert itself, so requests that run side by side cannot pass them together. */
async function takes(arriving?: NewEnquiry): Promise<QueueRule> {
  if (!arriving || !headerAddress(arriving.email)) return { where: sql`false` };
  const recipientHash = String(await sha256(mailboxKey(arriving.email)));
  const isToday = sql`coalesce(${outbox.sentAt}, ${outbox.queuedAt}) > ${dayBefore(new Date(arriving.createdAt))}`;
  const where = sql`(
    select count(*) < ${receiptsPerDay} and total(${outbox.recipientHash} = ${recipientHash}) = 0
    from ${outbox} where ${outbox.channel} = 'receipt' and ${isToday})`;
  return { where, recipientHash };
}

export function receiptChannel(env: Env): Channel | undefined {
  if (String(env.MAIL_RECEIPTS).trim().toLowerCase() !== "on" || !env.MAIL || !senderOf(env)) return undefined;
  return {
    name: "receipt",
    reportedAs: "receipt",
    takes,
    waitsWhile: (now) =>
      and(
        eq(enquiries.status, "new"),
        gt(enquiries.createdAt, dayBefore(now)),
        notInArray(sql`coalesce(${outbox.lastError}, '')`, badAddressCodes),
      ),
    // One that timed out may have gone, and the visitor must not get it in every run.
    backsOff: eq(outbox.lastError, "TimeoutError"),
    send: (enquiry) => sendEmail(env, withAsciiDomain(enquiry.email), receiptEmail(enquiry)),
  };
}
