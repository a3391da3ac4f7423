import { Hono } from "hono/quick";
import type { App } from "../context";
import { postOnly, wrongMethod } from "../middleware/methods";

/** Each handler is imported on first use, so that a page never waits for zod and Drizzle. */
export const api = new Hono<App>()
  .use(async (c, next) => {
    await next();
    if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
  })
  .post("/contact", async (c) => (await import("./contact")).receiveEnquiry(c))
  .all("/contact", postOnly("/contact"))
  .post("/subscribe", async (c) => (await import("./subscribe")).receiveSubscription(c))
  .all("/subscribe", postOnly("/news"))
  .post("/brand-assets", async (c) => (await import("./brand-assets")).unlockBrandAssets(c))
  .all("/brand-assets", postOnly("/brand-assets"))
  .get("/health", async (c) => {
    const health = await (await import("../alerts/health")).checkHealth(c.env);
    return c.json(health, health.status === "ok" ? 200 : 503);
  })
  .all("/health", wrongMethod("GET, HEAD"));
