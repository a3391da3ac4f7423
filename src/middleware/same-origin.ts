import type { Middleware } from "../context";
import { refuse } from "./refuse";

/**
 * A request with no `Origin` comes from no web page, so no other site can have sent it in a visitor's name.
 * Hono's `csrf` would refuse that one, and does not look at JSON.
 */
export const sameOrigin: Middleware = async (c, next) => {
  const origin = c.req.header("Origin");
  return origin === undefined || origin === new URL(c.req.url).origin ? next() : refuse(c, 403);
};
