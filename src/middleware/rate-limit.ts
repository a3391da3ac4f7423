import { expandIPv6 } from "hono/utils/ipaddr";
import type { AppContext, Middleware } from "../context";
import { isWithinLimit, type WhenDown } from "../platform/limiter";
import { refuse } from "./refuse";

/** One IPv6 connection has a whole /64 to pick addresses from. `::ffff:192.0.2.1` is an IPv4 address. */
function visitorOf(ip = ""): string {
  return ip.includes(":") && !ip.includes(".") ? expandIPv6(ip.toLowerCase()).split(":", 4).join(":") : ip;
}

/** Each route counts each visitor apart. A route with several paths passes one of them. */
export const rateKeyOf = (c: AppContext, route = c.req.path): string =>
  `${route} ${visitorOf(c.req.header("CF-Connecting-IP"))}`;

export const limitRate =
  (binding: "FORM_LIMITER" | "KEY_LIMITER", { whenDown, route }: { whenDown: WhenDown; route?: string }): Middleware =>
  async (c, next) => {
    if (await isWithinLimit(c.env[binding], rateKeyOf(c, route), whenDown)) return next();
    c.header("Retry-After", "60");
    return refuse(c, 429);
  };
