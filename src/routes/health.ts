import { Hono } from "hono/tiny";
import { checkHealth, takesWrites } from "../alerts/health";
import type { App } from "../context";
import { rateKeyOf } from "../middleware/rate-limit";
import { isWithinLimit } from "../platform/limiter";

// Anyone can call this route, and D1's writes are counted. So a caller over the rate gets this isolate's last verdict on them.
let isWritable = true;

export const health = new Hono<App>().get("/", async (c) => {
  if (await isWithinLimit(c.env.FORM_LIMITER, rateKeyOf(c), "allow")) isWritable = await takesWrites(c.env.DB);
  const report = await checkHealth(c.env, isWritable);
  return c.json(report, report.status === "ok" ? 200 : 503);
});
