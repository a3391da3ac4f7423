import type { Hono } from "hono";
import type { App, Middleware } from "../context";

/**
 * Hands the request to a group of routes that is imported on first use. A new isolate runs only the modules that it
 * imports, so a cached page loads no React or content, and a rendered page no zod or Drizzle.
 */
export const lazy =
  (load: () => Promise<Hono<App>>): Middleware =>
  async (c) =>
    (await load()).fetch(c.req.raw, c.env, c.executionCtx);
