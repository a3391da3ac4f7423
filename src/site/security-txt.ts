import { languageTags } from "../i18n/languages";
import type { Outline } from "./outline";
import { absoluteUrl, securityTxtPath } from "./paths";

function securityTxtExpiry(reviewed: string): Date {
  const expiry = new Date(reviewed);
  expiry.setUTCFullYear(expiry.getUTCFullYear() + 1);
  return expiry;
}

/** RFC 9116. */
export function securityTxt({ company, disclosurePolicy }: Pick<Outline, "company" | "disclosurePolicy">): string {
  const key = company.supplierFacts?.encryptionKey;
  return [
    `Contact: mailto:${company.securityEmail ?? company.email}`,
    `Expires: ${securityTxtExpiry(company.reviewed).toISOString()}`,
    ...(key ? [`Encryption: ${new URL(key.href, company.origin)}`] : []),
    `Preferred-Languages: ${languageTags.join(", ")}`,
    `Canonical: ${absoluteUrl(company, securityTxtPath)}`,
    ...(disclosurePolicy ? [`Policy: ${absoluteUrl(company, `${disclosurePolicy}#disclosure`)}`] : []),
    "",
  ].join("\n");
}

/** For the build, in the file's last 60 days, and after them. */
export function expiryWarning(reviewed: string, now: Date): string | undefined {
  const expiry = securityTxtExpiry(reviewed);
  const daysLeft = (expiry.getTime() - now.getTime()) / 86_400_000;
  if (daysLeft > 60) return undefined;
  return `security.txt ${daysLeft < 0 ? "expired" : "expires"} on ${expiry.toISOString().slice(0, 10)}. Check the details and set a new date.`;
}
