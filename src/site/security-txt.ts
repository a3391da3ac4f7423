import type { Company } from "../content/schema/resolved";
import { absoluteUrl } from "./paths";

export const securityTxtPath = "/.well-known/security.txt";

export function securityTxtExpiry(reviewed: string): Date {
  const expiry = new Date(reviewed);
  expiry.setUTCFullYear(expiry.getUTCFullYear() + 1);
  return expiry;
}

/** RFC 9116. */
export function securityTxt(company: Company): string {
  return [
    `Contact: mailto:${company.securityEmail}`,
    `Expires: ${securityTxtExpiry(company.reviewed).toISOString()}`,
    "Preferred-Languages: en, nb",
    `Canonical: ${absoluteUrl(company, securityTxtPath)}`,
    `Policy: ${absoluteUrl(company, "/trust#disclosure")}`,
    "",
  ].join("\n");
}
