import { logError } from "../platform/log";

/** Cloudflare's code for an address on the account's suppression list. */
export const suppressedCode = "E_RECIPIENT_SUPPRESSED";

/** A send that failed for a known reason. */
export class SendError extends Error {
  override name = "SendError";

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** For the outbox, which keeps no message. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "Error";
  return ("code" in error && typeof error.code === "string" && error.code.slice(0, 32)) || error.name;
}

export const adviceOn = (recipient?: string, code?: string): string | undefined =>
  recipient && code === suppressedCode
    ? "Cloudflare has suppressed this recipient. See docs/alerts.md#the-suppression-list"
    : undefined;

/** `recipient` is an address of the firm's, never a visitor's. */
export const logFailure = (event: string, error: unknown, recipient?: string): void =>
  logError(event, error, { recipient, advice: adviceOn(recipient, codeOf(error)) });
