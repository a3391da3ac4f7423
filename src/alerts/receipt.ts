import type { Enquiry } from "../db/schema";
import { asLanguage, defaultLanguage } from "../i18n/languages";
import { stringsIn } from "../i18n/strings";
import { siteIn } from "../site/site";
import type { Email } from "./mailer";

/** Anyone can type another's address, so a receipt holds nothing that was typed. */
export function receiptEmail(enquiry: Pick<Enquiry, "reference" | "language">): Email {
  const { reference } = enquiry;
  const language = asLanguage(enquiry.language) ?? defaultLanguage;
  const { receipt } = stringsIn(language);
  const { name, email, incidentLine, origin, promises } = siteIn(language).company;
  const paragraphs = [
    receipt.received({ reference, replyTime: promises.replyTime }),
    receipt.urgent({ phone: incidentLine.phone }),
    receipt.notYou(),
    `${name}\n${origin}`,
  ];
  return {
    subject: receipt.subject({ name, reference }),
    text: `${paragraphs.join("\n\n")}\n`,
    replyTo: email,
    // Keeps an out-of-office reply from answering it (RFC 3834).
    headers: { "Auto-Submitted": "auto-replied" },
  };
}
