import { languageTags } from "../i18n/languages";
import type { Outline } from "./outline";
import { absoluteUrl, securityTxtPath } from "./paths";

export function securityTxtExpiry(reviewed: string): Date {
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
