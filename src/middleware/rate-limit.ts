import type { AppContext } from "../context";
import { logError } from "../platform/log";
import { withTimeout } from "../platform/retry";

const longestLimiterMs = 1000;

/** A request with no `Origin` comes from no web page, so no other site can have sent it in a visitor's name. */
export function isFromElsewhere(c: AppContext): boolean {
  const origin = c.req.header("Origin");
  return origin !== undefined && origin !== c.var.url.origin;
}

export interface Limit {
  binding: "FORM_LIMITER" | "KEY_LIMITER";
  /** Better a flood than a lost enquiry; better a locked door than endless guessing. */
  whenDown: "allow" | "refuse";
}

export async function isOverLimit(c: AppContext, { binding, whenDown }: Limit): Promise<boolean> {
  try {
    const key = `${c.req.path} ${c.req.header("CF-Connecting-IP")}`;
    return !(await withTimeout(longestLimiterMs, c.env[binding].limit({ key }))).success;
  } catch (error) {
    logError("limiter.failed", error);
    return whenDown === "refuse";
  }
}
