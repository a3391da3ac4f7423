import type { ChannelName } from "../db/channels";
import { logError } from "../platform/log";
import type { Channel } from "./channels";
import { suppressedCode } from "./mailer";

const failureEvents: Record<ChannelName, string> = {
  mail: "mail.failed",
  "on-call": "mail.on_call_failed",
  chat: "chat.failed",
  receipt: "receipt.failed",
};

/** Never the error's message, which may quote an address or the chat hook's URL. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "Error";
  return "code" in error && typeof error.code === "string" ? error.code.slice(0, 32) : error.name;
}

/** Only an owner can take an address off the suppression list, so the log says which one. A visitor's is never named. */
export const adviceOn = ({ recipient }: Pick<Channel, "recipient">, code: string | null): Record<string, string> =>
  recipient && code === suppressedCode
    ? { recipient, advice: "Cloudflare has suppressed this recipient. See docs/alerts.md#the-suppression-list" }
    : {};

export function logFailure(channel: Pick<Channel, "name" | "recipient">, error: unknown): void {
  logError(failureEvents[channel.name], error, adviceOn(channel, codeOf(error)));
}
