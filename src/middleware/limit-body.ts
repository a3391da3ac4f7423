import { bodyLimit } from "hono/body-limit";
import type { Middleware } from "../context";
import { discardBody, largestBodyBytes } from "./discard-body";
import { refuse } from "./refuse";

// Enough that someone who attaches a file by mistake gets our answer, not a reset connection.
const mostDiscardedBytes = 64 * 1024 * 1024;

export const limitBody: Middleware = bodyLimit({
  maxSize: largestBodyBytes,
  async onError(c) {
    await discardBody(c.req.raw, mostDiscardedBytes);
    return refuse(c, 413);
  },
});
