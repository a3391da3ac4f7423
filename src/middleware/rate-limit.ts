import { expandIPv6 } from "hono/utils/ipaddr";
import type { Middleware } from "../context";
import { logError } from "../platform/log";
import { withTimeout } from "../platform/retry";
import { refuse } from "./refuse";

const longestLimiterMs = 1000;

/** One IPv6 connection has a whole /64 to pick addresses from. `::ffff:192.0.2.1` is an IPv4 address. */
function visitorOf(ip = ""): string {
  return ip.includes(":") && !ip.includes(".") ? expandIPv6(ip.toLowerCase()).split(":", 4).join(":") : ip;
}

/** `whenDown` says what to do if the limiter fails: better a flood than a lost enquiry, but no endless guessing. */
export const limitRate =
  (binding: "FORM_LIMITER" | "KEY_LIMITER", { whenDown }: { whenDown: "allow" | "refuse" }): Middleware =>
  async (c, next) => {
    let isAllowed = whenDown === "allow";
    try {
      const key = `${c.req.path} ${visitorOf(c.req.header("CF-Connecting-IP"))}`;
      isAllowed = (await withTimeout(longestLimiterMs, c.env[binding].limit({ key }))).success;
    } catch (error) {
      logError("limiter.failed", error);
    }
    if (isAllowed) return next();
    c.header("Retry-After", "60");
    return refuse(c, 429);
  };
