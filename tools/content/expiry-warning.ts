import { securityTxtExpiry } from "../../src/site/security-txt";

/** In security.txt's last 60 days, and after them. */
export function expiryWarning(reviewed: string, now: Date): string | undefined {
  const expiry = securityTxtExpiry(reviewed);
  const daysLeft = (expiry.getTime() - now.getTime()) / 86_400_000;
  if (daysLeft > 60) return undefined;
  return `security.txt ${daysLeft < 0 ? "expired" : "expires"} on ${expiry.toISOString().slice(0, 10)}. Check the details and set a new date.`;
}
