import { Hono } from "hono";
import { checkHealth } from "../alerts/health";
import type { App } from "../context";

export const health = new Hono<App>().get("/", async (c) => {
  const report = await checkHealth(c.env);
  return c.json(report, report.status === "ok" ? 200 : 503);
});
