import { withAsciiDomain } from "../enquiries/fields";
import { withTimeout } from "../platform/timeout";
import { addressesIn } from "./addresses";
import { alertPolicy } from "./policy";
import { codeOf, SendError } from "./send-error";

export interface Email {
  subject: string;
  text: string;
  replyTo?: string;
  headers?: Record<string, string>;
  /** The text to send instead, with no Reply-To, if this mail is refused. */
  fallback?: string;
}

/** Cloudflare's codes for a mail that it will never take as it stands. */
const refusalCodes = /^E_(VALIDATION_ERROR|CONTENT_TOO_LARGE|HEADER)/;

/** A junk filter and a mail server that is down give the same code, and some errors have none. */
const unclearCodes = ["E_DELIVERY_FAILED", "Error"];

/** The address as a header can hold it. Not every mail server takes `blåbær@…`. */
export function headerAddress(typed: string): string | undefined {
  const address = withAsciiDomain(typed);
  return /^[!-~]+$/.test(address) ? address : undefined;
}

export const senderOf = (env: Env): string | undefined => env.MAIL_FROM?.trim() || addressesIn(env.MAIL_TO)[0];

/** Once a mail `keepsFailing`, an error with no clear cause counts as a refusal of its content. */
export async function sendEmail(
  env: Env,
  to: string,
  { fallback, ...email }: Email,
  keepsFailing = false,
): Promise<void> {
  if (!env.MAIL) throw new SendError("NO_BINDING", "This Worker cannot send mail");
  try {
    await withTimeout(alertPolicy.longestSendMs, env.MAIL.send({ from: senderOf(env) ?? to, to, ...email }));
  } catch (error) {
    const code = codeOf(error);
    const isRefused = refusalCodes.test(code) || (keepsFailing && unclearCodes.includes(code));
    if (isRefused && fallback) return sendEmail(env, to, { subject: email.subject, text: fallback }, keepsFailing);
    // The service's own message may quote what it refused, so it is not passed on.
    if (isRefused || code === "E_DELIVERY_FAILED") throw new SendError(code, "The mail was not accepted");
    throw error;
  }
}
