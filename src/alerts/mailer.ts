import { withAsciiDomain } from "../enquiries/fields";
import { withTimeout } from "../platform/retry";
import { alertPolicy } from "./policy";

export interface Email {
  subject: string;
  text: string;
  replyTo?: string;
  headers?: Record<string, string>;
}

/** Cloudflare's code for an address on the account's suppression list. */
export const suppressedCode = "E_RECIPIENT_SUPPRESSED";

/** The firm's addresses that are set. One address under both names gets one copy. */
export function recipientsOf(env: Env): { mail?: string; "on-call"?: string } {
  const [mail, onCall] = [env.MAIL_TO?.trim(), env.MAIL_ON_CALL?.trim()];
  return {
    ...(mail && { mail }),
    ...(onCall && onCall.toLowerCase() !== mail?.toLowerCase() && { "on-call": onCall }),
  };
}

/** The address as a header can hold it. Not every mail server takes `blåbær@…`. */
export function headerAddress(typed: string): string | undefined {
  const address = withAsciiDomain(typed);
  return /^[!-~]+$/.test(address) ? address : undefined;
}

export async function sendEmail(env: Env, to: string, email: Email): Promise<void> {
  const from = env.MAIL_FROM?.trim() || env.MAIL_TO?.trim() || to;
  await withTimeout(alertPolicy.longestSendMs, env.MAIL.send({ from, to, ...email }));
}

/** What a visitor typed can get a whole mail refused, under no code of its own. So a refusal gets a try with less of it. */
export async function sendWithFallback(env: Env, to: string, email: Email, fallback: Email): Promise<void> {
  try {
    await sendEmail(env, to, email);
  } catch (error) {
    // A mail that timed out may still arrive.
    if (error instanceof Error && error.name === "TimeoutError") throw error;
    await sendEmail(env, to, fallback);
  }
}

/** Falls back on the same mail without its Reply-To. */
export async function sendToFirm(env: Env, to: string, { replyTo, ...email }: Email): Promise<void> {
  if (!replyTo) return sendEmail(env, to, email);
  const warning = "A reply to this mail does not reach the visitor. Write to the address below.";
  await sendWithFallback(env, to, { ...email, replyTo }, { ...email, text: `${warning}\n\n${email.text}` });
}
