import { drizzle } from "drizzle-orm/d1";
import { Hono } from "hono/tiny";
import { channelsOf } from "../alerts/all-channels";
import { channelStates, takesWrites } from "../alerts/health";
import type { App, AppContext } from "../context";
import { languages } from "../i18n/languages";
import { rateKeyOf } from "../middleware/rate-limit";
import { isWithinLimit } from "../platform/limiter";
import { localPath } from "../site/paths";

/** Past the page cache, which would hide the fault. A render that fails logs why, and never reaches the closing tag. */
async function rendersHome(c: AppContext): Promise<boolean> {
  const { pages } = await import("./pages");
  const renders = languages.map(async (language) => {
    const response = await pages.fetch(
      new Request(new URL(localPath("/", language), c.req.url)),
      c.env,
      c.executionCtx,
    );
    return (await response.text()).endsWith("</html>") && response.ok;
  });
  return (await Promise.all(renders)).every(Boolean);
}

// Anyone can call this route, and writes and renders cost. So a caller over the rate gets this isolate's last verdict on them.
let [isWritable, isRendered] = [true, true];

export const health = new Hono<App>().get("/", async (c) => {
  const db = drizzle(c.env.DB);
  if (await isWithinLimit(c.env.FORM_LIMITER, rateKeyOf(c), "allow"))
    [isWritable, isRendered] = await Promise.all([takesWrites(db), rendersHome(c)]);
  const pages = isRendered ? "ok" : "failing";
  const channels = await channelStates(db, channelsOf(c.env));
  if (!channels) return c.json({ status: "failing", database: "unreadable", pages, mail: "unknown" }, 503);
  const isWell = isWritable && isRendered && !Object.values(channels).includes("late");
  const database = isWritable ? "ok" : "unwritable";
  return c.json({ status: isWell ? "ok" : "failing", database, pages, ...channels }, isWell ? 200 : 503);
});
